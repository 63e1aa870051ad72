package org.blindstrand.node.receipts;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.blindstrand.engine.PairResult;
import org.blindstrand.node.web.Views;

/** A list that holds a pair in 22 bytes, so that a million fit into a small heap. */
public final class PackedPairs extends AbstractList<PairResult> implements RandomAccess {

    private static final int PAIR_BYTES = 22;
    private static final int BLOCK_PAIRS = 256;

    /** The most in a receipt that this node can check: an eighth of its heap, and a million at least. */
    public static final long MOST = Math.max(1_000_000, Runtime.getRuntime().maxMemory() / 8 / PAIR_BYTES);

    private static final int HAS_VALUE = 1;
    private static final int HAS_VERDICT = 2;
    private static final int IS_WITHIN = 4;
    private static final int HAS_SITES = 8;

    private final List<byte[]> blocks = new ArrayList<>();
    private int size;

    /** The form in which results are stored: the count, the pairs, and zeros up to the room for so many. */
    public static byte[] toBytes(List<PairResult> pairs, int room) {
        ByteBuffer out = ByteBuffer.allocate(Integer.BYTES + room * PAIR_BYTES).putInt(pairs.size());
        pairs.forEach(pair -> write(pair, out));
        return out.array();
    }

    public static List<PairResult> fromBytes(byte[] bytes) {
        return Views.of(
                ByteBuffer.wrap(bytes).getInt(),
                index -> read(ByteBuffer.wrap(bytes, Integer.BYTES + index * PAIR_BYTES, PAIR_BYTES)));
    }

    /** It throws {@link ArithmeticException} for a value with more digits than any metric gives. */
    @Override
    public boolean add(PairResult pair) {
        if (size == blocks.size() * BLOCK_PAIRS) {
            blocks.add(new byte[BLOCK_PAIRS * PAIR_BYTES]);
        }
        write(pair, at(size));
        size++;
        return true;
    }

    @Override
    public PairResult get(int index) {
        return read(at(Objects.checkIndex(index, size)));
    }

    private static void write(PairResult pair, ByteBuffer out) {
        BigDecimal value = Objects.requireNonNullElse(pair.value(), BigDecimal.ZERO);
        long digits = value.unscaledValue().longValueExact();
        byte scale = BigDecimal.valueOf(value.scale()).byteValueExact();
        int flags = (pair.value() == null ? 0 : HAS_VALUE)
                | (pair.within() == null ? 0 : HAS_VERDICT)
                | (Objects.requireNonNullElse(pair.within(), false) ? IS_WITHIN : 0)
                | (pair.sites() == null ? 0 : HAS_SITES);
        out.putInt(pair.proposer())
                .putInt(pair.responder())
                .putLong(digits)
                .put(scale)
                .putInt(Objects.requireNonNullElse(pair.sites(), 0))
                .put((byte) flags);
    }

    private static PairResult read(ByteBuffer in) {
        int proposer = in.getInt();
        int responder = in.getInt();
        BigDecimal value = BigDecimal.valueOf(in.getLong(), in.get());
        int sites = in.getInt();
        int flags = in.get();
        return new PairResult(
                proposer,
                responder,
                (flags & HAS_VALUE) == 0 ? null : value,
                (flags & HAS_VERDICT) == 0 ? null : (flags & IS_WITHIN) != 0,
                (flags & HAS_SITES) == 0 ? null : sites);
    }

    @Override
    public int size() {
        return size;
    }

    private ByteBuffer at(int index) {
        return ByteBuffer.wrap(blocks.get(index / BLOCK_PAIRS), index % BLOCK_PAIRS * PAIR_BYTES, PAIR_BYTES);
    }
}
