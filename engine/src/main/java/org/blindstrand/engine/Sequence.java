package org.blindstrand.engine;

import java.util.Optional;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.mpc.lattice.SparseRecord;
import org.jspecify.annotations.Nullable;

/** One private record, checked against some terms by {@link Terms#encode}. */
public final class Sequence {
    private final Terms terms;
    private final byte[] codes;
    private final int droppedGaps;

    /** It takes the place of the codes. */
    private final @Nullable SparseRecord differences;

    Sequence(Terms terms, byte[] codes, int droppedGaps) {
        this.terms = terms;
        this.codes = codes;
        this.droppedGaps = droppedGaps;
        differences = null;
    }

    Sequence(Terms terms, byte[] reference, SparseRecord differences) {
        this.terms = terms;
        codes = reference;
        droppedGaps = 0;
        this.differences = differences;
    }

    /** The length that the other party learns: after any gap characters were dropped, or a set's size rounded up. */
    public int length() {
        return terms.parsed().circuit().encoder().publicLength(codes);
    }

    public int droppedGaps() {
        return droppedGaps;
    }

    byte[] codesUnder(Terms planned) {
        return differencesUnder(planned).map(SparseRecord::dense).orElse(codes);
    }

    <R> R preparedBy(Matcher<R> matcher, Terms planned, boolean isKept) {
        return matcher.prepare(codes, differencesUnder(planned), isKept);
    }

    Optional<SparseRecord> differencesUnder(Terms planned) {
        if (!terms.equals(planned)) {
            throw new IllegalArgumentException("the sequence was encoded under other terms than the plan's");
        }
        return Optional.ofNullable(differences);
    }
}
