package org.blindstrand.engine.mpc.gates;

/** Wires for a back end that holds each in a fixed number of words. */
public final class WordWires implements Wires {
    private final long[] words;
    private final int wordsPerWire;

    public WordWires(int count, int wordsPerWire) {
        this.words = new long[Math.multiplyExact(count, wordsPerWire)];
        this.wordsPerWire = wordsPerWire;
    }

    /** These are the secret labels, so only the back end that made the wires may ask. */
    public static long[] wordsOf(Wires wires) {
        return ((WordWires) wires).words;
    }

    @Override
    public void copyTo(int from, Wires target, int to, int count) {
        System.arraycopy(words, from * wordsPerWire, wordsOf(target), to * wordsPerWire, count * wordsPerWire);
    }

    @Override
    public void gather(int[] places, int first, int count, Wires target) {
        long[] gathered = wordsOf(target);
        for (int word = 0; word < wordsPerWire; word++) {
            for (int i = 0; i < count; i++) {
                gathered[i * wordsPerWire + word] = words[places[first + i] * wordsPerWire + word];
            }
        }
    }

    @Override
    public void scatter(int[] places, int first, int count, Wires source) {
        long[] gathered = wordsOf(source);
        for (int word = 0; word < wordsPerWire; word++) {
            for (int i = 0; i < count; i++) {
                words[places[first + i] * wordsPerWire + word] = gathered[i * wordsPerWire + word];
            }
        }
    }
}
