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

    void add(char symbol) {
        if (used == block) {
            full.add(last);
            last = new byte[block];
            used = 0;
        }
        last[used++] = (byte) symbol;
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
