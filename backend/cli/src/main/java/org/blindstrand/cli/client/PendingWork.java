package org.blindstrand.cli.client;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.blindstrand.node.api.ComparisonDto;
import org.jspecify.annotations.Nullable;
import org.springframework.web.client.RestClientException;

/**
 * What one command has made on the node. Ctrl-C calls {@link #undo} from another thread, and the lock makes it wait
 * for a request that is under way, so that nothing is made behind its back.
 */
public final class PendingWork {
    private final OwnNode node;
    private @Nullable UUID unusedUpload;
    private @Nullable UUID toCancel;
    private volatile @Nullable UploadBody sending;
    private boolean isUndone;

    public PendingWork(OwnNode node) {
        this.node = node;
    }

    UUID upload(Path file, boolean isText, SampleOptions options) {
        return UploadBody.ofSamples(List.of(file), body -> store(body, file, isText, options));
    }

    private synchronized UUID store(UploadBody body, Path file, boolean isText, SampleOptions options) {
        requireLive();
        sending = body;
        UUID id = options.add(node, body, file, null, isText, null, 0).getId();
        unusedUpload = id;
        return id;
    }

    synchronized ComparisonDto begin(Supplier<ComparisonDto> request) {
        requireLive();
        ComparisonDto comparison = request.get();
        unusedUpload = null;
        toCancel = comparison.getId();
        return comparison;
    }

    /** Leaves the comparison to the node: stopping the command no longer cancels it. */
    synchronized void leave() {
        toCancel = null;
    }

    public void undo() {
        UploadBody upload = sending;
        if (upload == null || !upload.abandon()) {
            undoOnNode();
        }
    }

    private synchronized void undoOnNode() {
        isUndone = true;
        try {
            if (toCancel != null) {
                System.err.println();
                node.comparisons().cancelComparison(toCancel);
                Terminal.say("The comparison is cancelled.");
            } else if (unusedUpload != null) {
                node.datasets().deleteDataset(unusedUpload);
            }
        } catch (RestClientException e) {
            String what = toCancel == null
                    ? "Dataset " + unusedUpload + " was not deleted"
                    : "Comparison " + toCancel + " was not cancelled";
            Terminal.say(what + ": " + e.getMessage());
        }
    }

    private void requireLive() {
        if (isUndone) {
            throw new IllegalStateException("The command is being stopped");
        }
    }
}
