package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.blindstrand.engine.mpc.channel.BothEnds;
import org.blindstrand.engine.mpc.crypto.Prg;

/** Records what each party shows the other, and looks in it for what should be secret or new. */
public final class Views {
    /** Its signatures fill their place, so that no padding repeats from run to run. */
    public static final Signatures KEY = new Signatures() {
        @Override
        public byte[] sign(byte[] digest) {
            return new Prg(digest).next(MAX_BYTES);
        }

        @Override
        public boolean isProposers(byte[] digest, byte[] signature) {
            return ByteBuffer.wrap(sign(digest)).equals(ByteBuffer.wrap(signature));
        }
    };

    /** The size of a label, a seed or a nonce. */
    private static final int SECRET_BYTES = 16;

    public interface Half {
        void run(Role role, ByteChannel channel) throws IOException;
    }

    private Views() {}

    /** Runs both parties, and returns all that each of them sent. */
    public static Map<Role, byte[]> sent(Half half) throws IOException {
        List<byte[]> sent = BothEnds.run(
                channel -> sentBy(Role.PROPOSER, half, channel), channel -> sentBy(Role.RESPONDER, half, channel));
        return Map.of(Role.PROPOSER, sent.getFirst(), Role.RESPONDER, sent.getLast());
    }

    /** No 16 bytes in a row are in both, at any offset, once so many bytes are cut from the start and from the end. */
    public static void assertNothingRepeats(byte[] first, byte[] second, int fromStart, int fromEnd) {
        Set<ByteBuffer> seen = new HashSet<>();
        int end = first.length - fromEnd - SECRET_BYTES + 1;
        IntStream.range(fromStart, end).forEach(at -> seen.add(ByteBuffer.wrap(first, at, SECRET_BYTES)));
        assertThat(seen).isNotEmpty();
        assertThat(second.length).isEqualTo(first.length);
        assertThat(IntStream.range(fromStart, end)
                        .filter(at -> seen.contains(ByteBuffer.wrap(second, at, SECRET_BYTES)))
                        .findFirst())
                .as("where the second run repeats the first")
                .isEmpty();
    }

    /** Each value of a byte is about as frequent as the others in a view's last bytes. By chance that fails less than once in 10⁹. */
    public static void assertEndsUniform(byte[] view, int length) {
        int[] counts = new int[256];
        IntStream.range(view.length - length, view.length).forEach(at -> counts[Byte.toUnsignedInt(view[at])]++);
        double mean = length / 256.0;
        assertThat(IntStream.of(counts)
                        .mapToDouble(count -> (count - mean) * (count - mean) / mean)
                        .sum())
                .as("chi-squared")
                .isLessThan(420);
    }

    public static boolean contains(byte[] view, byte[] secret) {
        return IntStream.rangeClosed(0, view.length - secret.length)
                .anyMatch(at -> ByteBuffer.wrap(view, at, secret.length).equals(ByteBuffer.wrap(secret)));
    }

    private static byte[] sentBy(Role role, Half half, ByteChannel channel) throws IOException {
        Tap tap = new Tap(channel);
        half.run(role, tap);
        return tap.written.toByteArray();
    }
}
