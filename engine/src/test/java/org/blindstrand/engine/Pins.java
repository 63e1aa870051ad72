package org.blindstrand.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.ByteChannel;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import org.blindstrand.engine.mpc.channel.BothEnds;
import org.blindstrand.engine.mpc.crypto.DerivedRandom;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** Holds seeded runs to the hashes in pins.properties, which says when a line may change. */
public final class Pins {
    /** It gives the same signature each time, which a real key need not. */
    public static final Signatures KEY = new Signatures() {
        @Override
        public byte[] sign(byte[] digest) {
            return digest;
        }

        @Override
        public boolean isProposers(byte[] digest, byte[] signature) {
            return Arrays.equals(digest, signature);
        }
    };

    public interface Half {
        void run(Role role, ByteChannel channel, SecureRandom random) throws IOException;
    }

    private Pins() {}

    public static SecureRandom seeded(String seed) {
        return new DerivedRandom(seed, new byte[0]);
    }

    /** Runs both parties, and checks every byte that each of them sent. */
    public static void checkRun(String name, Half half) throws IOException {
        List<byte[]> sent = BothEnds.run(
                channel -> sentBy(Role.PROPOSER, half, channel), channel -> sentBy(Role.RESPONDER, half, channel));
        check(name, sent.toArray(byte[][]::new));
    }

    static void checkText(String name, String text) throws IOException {
        check(name, text.getBytes(UTF_8));
    }

    private static byte[] sentBy(Role role, Half half, ByteChannel channel) throws IOException {
        Tap tap = new Tap(channel);
        half.run(role, tap, seeded(role.name()));
        return tap.written.toByteArray();
    }

    private static void check(String name, byte[]... parts) throws IOException {
        Properties pins = new Properties();
        try (InputStream file = Pins.class.getResourceAsStream("/pins.properties")) {
            pins.load(file);
        }
        String hash = HexFormat.of().formatHex(Sha256.of("pin", parts), 0, 16);
        assertThat(hash).as("found %s=%s", name, hash).isEqualTo(pins.getProperty(name));
    }
}
