package org.blindstrand.node.consent;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.queries.BlockSize;
import org.blindstrand.node.web.Problem;

/** A job as the comparisons that a query would split it into. The first is the largest. */
record WholeJob(List<Part> parts) {
    /** So many comparisons of this size. */
    record Part(Pairing pairing, long count) {}

    private record Span(int records, long count) {}

    static WholeJob of(Pairing only) {
        return new WholeJob(List.of(new Part(only, 1)));
    }

    /** Each size is planned once, with the first records. It throws the planner's {@link Problem} if no size can run. */
    static WholeJob split(
            Terms terms,
            List<Integer> own,
            List<Integer> theirs,
            BiFunction<List<Integer>, List<Integer>, Pairing> planner) {
        var all = new BlockSize(own.size(), theirs.size());
        BlockSize bound = BlockSize.ANY;
        while (true) {
            BlockSize size = all.cut(terms, bound);
            try {
                List<Part> parts = new ArrayList<>();
                for (Span rows : spans(own.size(), size.offered())) {
                    for (Span columns : spans(theirs.size(), size.queried())) {
                        Pairing pairing =
                                planner.apply(own.subList(0, rows.records()), theirs.subList(0, columns.records()));
                        parts.add(new Part(pairing, rows.count() * columns.count()));
                    }
                }
                return new WholeJob(parts);
            } catch (Problem problem) {
                bound = size.halved(terms)
                        .filter(_ -> BlockSize.isTooLarge(problem))
                        .orElseThrow(() -> problem);
            }
        }
    }

    Pairing first() {
        return parts.getFirst().pairing();
    }

    long comparisons() {
        return sum(_ -> 1);
    }

    /** It stops at the largest number that the API can give. */
    long sum(ToLongFunction<Pairing> figure) {
        return parts.stream()
                .map(part -> BigInteger.valueOf(figure.applyAsLong(part.pairing()))
                        .multiply(BigInteger.valueOf(part.count())))
                .reduce(BigInteger.ZERO, BigInteger::add)
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .longValue();
    }

    double seconds() {
        return parts.stream()
                .mapToDouble(part -> part.count() * part.pairing().plan().seconds())
                .sum();
    }

    private static List<Span> spans(int records, int size) {
        return Stream.of(new Span(size, records / size), new Span(records % size, 1))
                .filter(span -> span.records() > 0)
                .toList();
    }
}
