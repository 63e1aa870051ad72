package org.blindstrand.cli.client;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;
import org.blindstrand.node.api.ComparisonDto;
import org.jspecify.annotations.Nullable;
import org.springframework.web.client.RestClientException;

/**
 * What one command has made on the node. Ctrl-C calls {@link #undo} from another thread, and the lock makes it wait
 * for a request that is under way, so that nothing is made behind its back.
 */
final class PendingWork {
    private final OwnNode node;
    private @Nullable UUID unusedUpload;
    private @Nullable UUID toCancel;
    private boolean isUndone;

    PendingWork(OwnNode node) {
        this.node = node;
    }

    /** Uploads the file, if there is one. */
    synchronized UUID dataset(@Nullable Path file, @Nullable UUID stored, Map<String, Object> terms) {
        if (file == null) {
            return Objects.requireNonNull(stored);
        }
        requireLive();
        UUID id = Uploads.send(node, file, terms);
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

    /** From here on the comparison is the node's alone. */
    synchronized void leave() {
        toCancel = null;
    }

    synchronized void undo() {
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
