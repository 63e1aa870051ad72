package org.blindstrand.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.release.Inputs.bases;
import static org.blindstrand.release.Labs.CURRENT;
import static org.blindstrand.release.Labs.RELEASED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.app.Jar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A lab has upgraded its node, and its scripts still run the last release's command line. */
class ReleasedCommandsIT {
    private static final String OURS = bases(21, 40);
    private static final String THEIRS = bases(22, 37);
    private static final int DISTANCE = Oracles.editDistance(OURS, THEIRS);

    @TempDir
    Path folder;

    @BeforeEach
    void writeOurFile() throws IOException {
        Files.writeString(folder.resolve("ours.fa"), ">ours\n" + OURS + "\n");
    }

    @Test
    void inviteDrivesACurrentNode() throws Exception {
        try (Jar invite = command("invite", "ours.fa")) {
            invite.awaitReady(() -> invite.out().endsWith("\n"));
            String invitation = invite.out().strip();

            assertThat(Side.accept(RELEASED, invitation, THEIRS).value()).isEqualTo(DISTANCE);
            assertThat(invite.status()).as(invite.err()).isZero();
            assertThat(invite.out().lines()).containsExactly(invitation, "edit-distance: " + DISTANCE);
        }
    }

    @Test
    void acceptDrivesACurrentNode() throws Exception {
        Side partner = Side.propose(RELEASED, THEIRS, Map.of());

        try (Jar accept = command("accept", partner.invitation(), "ours.fa", "--yes")) {
            assertThat(accept.status()).as(accept.err()).isZero();
            assertThat(accept.out().lines()).containsExactly("edit-distance: " + DISTANCE);
        }
        assertThat(partner.value()).isEqualTo(DISTANCE);
    }

    private Jar command(String... arguments) throws IOException {
        var environment = new HashMap<>(Labs.QUICK_START);
        environment.put("BLINDSTRAND_TOKEN", CURRENT.token());
        String[] withUrl = Stream.concat(Stream.of(arguments), Stream.of("--url", CURRENT.url()))
                .toArray(String[]::new);
        return new Jar(LastRelease.JAR, folder, environment, withUrl);
    }
}
