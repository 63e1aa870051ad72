package org.blindstrand.engine.mpc.ot;

import java.util.Arrays;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;

/** The sender's half of the extension's matrix, a block at a time. */
final class SenderColumns {
    private final long[] delta;
    private final Prg[] streams;
    private final OtBlock block = new OtBlock();

    SenderColumns(long[] delta, byte[][] baseKeys) {
        this.delta = delta.clone();
        streams = Arrays.stream(baseKeys).map(Prg::new).toArray(Prg[]::new);
    }

    /** Fills the rows of one block from {@code first} on, given its corrections in the message. */
    void extend(long[] rows, int first, int transfers, byte[] message, int corrections) {
        int columnBytes = OtBlock.columnBytes(transfers);
        for (int column = 0; column < BaseOt.COUNT; column++) {
            int start = column * columnBytes;
            streams[column].fill(block.columns, start, columnBytes);
            long chosen = -((delta[column / Long.SIZE] >>> column) & 1);
            for (int at = start; at < start + columnBytes; at += Long.BYTES) {
                Bytes.put(
                        block.columns,
                        at,
                        Bytes.get(block.columns, at) ^ (Bytes.get(message, corrections + at) & chosen));
            }
        }
        block.transposeInto(rows, first, transfers);
    }
}
