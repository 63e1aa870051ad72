package org.blindstrand.engine.mpc.ot;

import java.util.Arrays;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;

/** The receiver's half of the extension's matrix, a block at a time. */
final class ReceiverColumns {
    private final Prg[] zeroStreams;
    private final Prg[] oneStreams;
    private final OtBlock block = new OtBlock();

    ReceiverColumns(byte[][][] baseKeys) {
        zeroStreams = Arrays.stream(baseKeys[0]).map(Prg::new).toArray(Prg[]::new);
        oneStreams = Arrays.stream(baseKeys[1]).map(Prg::new).toArray(Prg[]::new);
    }

    /** Fills the rows of one block from {@code first} on, and writes its corrections into the message. */
    void extend(byte[] choices, long[] rows, int first, int transfers, byte[] message, int corrections) {
        int columnBytes = OtBlock.columnBytes(transfers);
        long[] packed = new long[columnBytes / Long.BYTES];
        for (int i = 0; i < transfers; i++) {
            packed[i / Long.SIZE] |= (long) choices[first + i] << i;
        }
        for (int column = 0; column < BaseOt.COUNT; column++) {
            int start = column * columnBytes;
            zeroStreams[column].fill(block.columns, start, columnBytes);
            oneStreams[column].fill(message, corrections + start, columnBytes);
            for (int word = 0; word < packed.length; word++) {
                int at = start + word * Long.BYTES;
                Bytes.put(
                        message,
                        corrections + at,
                        Bytes.get(message, corrections + at) ^ Bytes.get(block.columns, at) ^ packed[word]);
            }
        }
        block.transposeInto(rows, first, transfers);
    }
}
