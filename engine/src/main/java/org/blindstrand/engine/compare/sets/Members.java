package org.blindstrand.engine.compare.sets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.blindstrand.engine.compare.metric.Encoder;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** Reads a record as a set, with a member on each line. The codes are the members' distinct digests. */
final class Members implements Encoder {
    private static final int SMALLEST_SIZE = 256;

    @Override
    public byte[] encode(byte[] record) {
        List<String> members = new String(record, ISO_8859_1)
                .lines()
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
        ByteBuffer digests = ByteBuffer.allocate(members.size() * SetIntersection.DIGEST_BYTES);
        for (String member : members) {
            digests.put(
                    Sha256.of("blindstrand set member", member.getBytes(ISO_8859_1)), 0, SetIntersection.DIGEST_BYTES);
        }
        return digests.array();
    }

    @Override
    public int longest() {
        return 1 << 24;
    }

    /** Its line, its digest and its key. */
    @Override
    public int heapPerSymbol() {
        return 128;
    }

    @Override
    public Optional<Symbols> symbols() {
        return Optional.empty();
    }

    /** The number of members says much about a genome, so it is rounded up to a power of two. */
    @Override
    public int publicLength(byte[] codes) {
        return Integer.highestOneBit(2 * Math.max(SMALLEST_SIZE, codes.length / SetIntersection.DIGEST_BYTES) - 1);
    }
}
