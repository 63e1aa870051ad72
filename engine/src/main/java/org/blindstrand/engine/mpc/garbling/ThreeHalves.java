package org.blindstrand.engine.mpc.garbling;

/**
 * What both parties to a three-halves gate share (Rosulek, Roy: Three Halves Make a Whole? Beating the Half-Gates Lower Bound for Garbled
 * Circuits, CRYPTO 2021). A label is cut into its two words. The evaluator adds up hashes of A, B and A ⊕ B, some of three sent words,
 * and some of its labels' words. Two control bits say which of those. They are random, and it can decrypt only its own row's.
 */
final class ThreeHalves {
    /** Three words, and five bits that hide the control bits. */
    static final int GATE_BYTES = 3 * Long.BYTES + 1;

    private ThreeHalves() {}

    /** One word of a row's sum of label words. A row is numbered by its colours, the first operand's being the higher bit. */
    static long labelWords(int row, long control, int word, long aLow, long aHigh, long bLow, long bHigh) {
        long first = -(control & 1);
        long second = -((control >> 1) & 1);
        return word == 0
                ? (first & (aLow ^ aHigh ^ bLow)) ^ (second & (aLow ^ bHigh)) ^ (bLow & ((row >> 1) - 1))
                : (first & (aLow ^ bHigh)) ^ (second & (aHigh ^ bLow ^ bHigh)) ^ (aHigh & ((row & 1) - 1));
    }

    /** One word of a row's sum of the three sent values. */
    static long sent(int row, int word, long first, long second, long third) {
        long i = -(row >> 1);
        long j = -(row & 1);
        return (word == 0 ? first & i : second & j) ^ (third & (i ^ j));
    }
}
