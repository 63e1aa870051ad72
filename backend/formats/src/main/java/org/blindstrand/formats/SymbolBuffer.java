package org.blindstrand.formats;

import java.util.ArrayList;
import java.util.List;

/** Collects a record in small blocks, since an array that doubles would need three times a genome's size. */
final class SymbolBuffer {
    private final List<byte[]> full = new ArrayList<>();
    private final int block;
    private byte[] last;
    private int used;

    SymbolBuffer(int block) {
        this.block = block;
        last = new byte[block];
    }

    /** Adds the symbols from an index on, up to another character or the end of a block. Returns the index after them. */
    int add(String line, int from) {
        if (used == block) {
            full.add(last);
            last = new byte[block];
            used = 0;
        }
        int most = Math.min(line.length() - from, block - used);
        int added = 0;
        for (; added < most; added++) {
            byte symbol = LineShapes.symbol(line.charAt(from + added));
            if (symbol == 0) {
                break;
            }
            last[used + added] = symbol;
        }
        used += added;
        return from + added;
    }

    int length() {
        return full.size() * block + used;
    }

    /** Leaves the buffer empty. */
    byte[] take() {
        byte[] symbols = new byte[length()];
        for (int i = 0; i < full.size(); i++) {
            System.arraycopy(full.get(i), 0, symbols, i * block, block);
        }
        System.arraycopy(last, 0, symbols, symbols.length - used, used);
        full.clear();
        used = 0;
        return symbols;
    }
}
