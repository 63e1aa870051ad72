package org.blindstrand.cli.client;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.InputStreamResource;

/** Puts a sequence file on the node, which reads and judges it. */
final class Uploads {
    static final String FILE_HELP = "Your sequence file. It goes to your own node only.";
    static final String STORED_HELP = "A dataset on your node, in place of FILE.";

    private Uploads() {}

    static void requireOne(@Nullable Path file, @Nullable UUID stored) {
        if ((file == null) == (stored == null)) {
            throw new BadInputException("Give either FILE or --dataset.");
        }
    }

    static UUID send(OwnNode node, Path file, Map<String, Object> terms) {
        String name = String.valueOf(file.getFileName());
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            // A file that cannot be read must fail here, where it cannot pass for a fault of the node.
            in.mark(1);
            var _ = in.read();
            in.reset();

            DatasetDto dataset = node.datasets()
                    .uploadDataset(
                            new InputStreamResource(in),
                            PlainText.isName(name) ? name : null,
                            "text".equals(terms.get("alphabet")) ? "text" : null,
                            null);
            dataset.getNotices().forEach(notice -> Terminal.say(file + ": " + notice));
            return dataset.getId();
        } catch (NodeRefusal e) {
            throw e.isCallersFault() ? BadInputException.in(file, e) : e;
        } catch (IOException e) {
            throw BadInputException.in(file, e);
        }
    }
}
