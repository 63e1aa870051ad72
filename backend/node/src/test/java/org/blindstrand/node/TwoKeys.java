package org.blindstrand.node;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.receipts.Facts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The keys of two labs, for tests of what they sign and seal that start no node. */
public abstract class TwoKeys {
    protected Identity proposer;
    protected Identity responder;
    protected Path responderKeyFile;

    @BeforeEach
    void makeKeys(@TempDir Path folder) throws IOException {
        proposer = Identity.loadOrCreate(folder.resolve("proposer.pem"));
        responderKeyFile = folder.resolve("responder.pem");
        responder = Identity.loadOrCreate(responderKeyFile);
    }

    protected static Facts facts(int comparison, Identity first, Identity second) {
        return new Facts(
                new UUID(0, comparison),
                new Lab("Alpha lab", first.fingerprint().hex()),
                new Lab("Beta lab", second.fingerprint().hex()),
                "{}",
                List.of(4),
                List.of(4));
    }
}
