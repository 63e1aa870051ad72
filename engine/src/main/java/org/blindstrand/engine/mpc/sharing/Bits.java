package org.blindstrand.engine.mpc.sharing;

import java.util.Arrays;
import org.blindstrand.engine.mpc.gates.Wires;

/** Wires of one bit each, 64 to a word. They take memory only as far as they have been written, and read as 0 beyond. */
final class Bits implements Wires {
    private static final long[] NONE = {};

    private long[] words = NONE;

    Bits() {}

    Bits(long[] words) {
        this.words = words;
    }

    static Bits of(Wires wires) {
        return (Bits) wires;
    }

    static int wordsFor(int count) {
        return (count + Long.SIZE - 1) / Long.SIZE;
    }

    /** The words, with room for so many bits. Only the thread that writes these wires may ask. */
    long[] words(int count) {
        if (words.length < wordsFor(count)) {
            words = Arrays.copyOf(words, Math.max(wordsFor(count), words.length + words.length / 2));
        }
        return words;
    }

    long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    long bit(int index) {
        return (word(index / Long.SIZE) >>> index) & 1;
    }

    void set(int index, long bit) {
        long[] all = words(index + 1);
        all[index / Long.SIZE] = (all[index / Long.SIZE] & ~(1L << index)) | (bit << index);
    }

    @Override
    public void copyTo(int from, Wires target, int to, int count) {
        if (count == 0) {
            return;
        }
        Bits source = target == this ? new Bits(words.clone()) : this;
        long[] out = of(target).words(to + count);
        for (int done = 0; done < count; ) {
            int at = to + done;
            int size = Math.min(count - done, Long.SIZE - at % Long.SIZE);
            long mask = (-1L >>> -size) << at;
            out[at / Long.SIZE] = (out[at / Long.SIZE] & ~mask) | ((source.wordFrom(from + done) << at) & mask);
            done += size;
        }
    }

    @Override
    public void gather(int[] places, int first, int count, Wires target) {
        for (int i = 0; i < count; i++) {
            of(target).set(i, bit(places[first + i]));
        }
    }

    @Override
    public void scatter(int[] places, int first, int count, Wires source) {
        for (int i = 0; i < count; i++) {
            set(places[first + i], of(source).bit(i));
        }
    }

    /** The 64 bits from any index on. */
    private long wordFrom(int index) {
        return (word(index / Long.SIZE) >>> index) | ((word(index / Long.SIZE + 1) << 1) << ~index);
    }
}
