package org.blindstrand.engine;

/** One private record, checked against some terms by {@link Terms#encode}. */
public final class Sequence {
    private final Terms terms;
    private final byte[] codes;
    private final int droppedGaps;

    Sequence(Terms terms, byte[] codes, int droppedGaps) {
        this.terms = terms;
        this.codes = codes;
        this.droppedGaps = droppedGaps;
    }

    /** The length that the other party learns: after any gap characters were dropped, or a set's size rounded up. */
    public int length() {
        return terms.parsed().circuit().encoder().publicLength(codes);
    }

    public int droppedGaps() {
        return droppedGaps;
    }

    byte[] codesUnder(Terms planned) {
        if (!terms.equals(planned)) {
            throw new IllegalArgumentException("the sequence was encoded under other terms than the plan's");
        }
        return codes;
    }
}
