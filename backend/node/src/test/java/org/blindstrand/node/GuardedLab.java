package org.blindstrand.node;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.boot.SpringApplication;
import org.springframework.util.FileSystemUtils;

/** A node with an OIDC provider and low limits, shared by the tests of both. It takes addresses from a proxy's header. */
final class GuardedLab {
    static final int REQUESTS_PER_MINUTE = 100;
    static final LoopbackProvider PROVIDER;
    static final TestNode NODE;

    private static final AtomicInteger hosts = new AtomicInteger();

    static {
        try {
            PROVIDER = new LoopbackProvider();
            Path folder = Files.createTempDirectory("blindstrand-guarded");
            NODE = new TestNode(
                    "Guarded lab",
                    folder,
                    Map.of(
                            "blindstrand.oidc.issuer",
                            PROVIDER.issuer,
                            "blindstrand.oidc.client-id",
                            LoopbackProvider.CLIENT,
                            "blindstrand.oidc.client-secret",
                            LoopbackProvider.SECRET,
                            "blindstrand.oidc.admit",
                            "groups=genomics",
                            "blindstrand.oidc.name",
                            "Campus",
                            "blindstrand.requests-per-minute.account",
                            REQUESTS_PER_MINUTE,
                            "blindstrand.requests-per-minute.stranger",
                            REQUESTS_PER_MINUTE,
                            "server.forward-headers-strategy",
                            "native"));
            SpringApplication.getShutdownHandlers().add(() -> {
                PROVIDER.close();
                FileSystemUtils.deleteRecursively(folder.toFile());
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private GuardedLab() {}

    /** Each has an address of its own, from the range for documentation (RFC 5737). It is only ever a label. */
    static Visitor newStranger() {
        return Visitor.stranger(NODE).with("X-Forwarded-For", "192.0.2." + hosts.incrementAndGet());
    }
}
