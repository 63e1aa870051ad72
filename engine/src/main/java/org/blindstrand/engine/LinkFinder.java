package org.blindstrand.engine;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.compare.run.CircuitMatcher;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.jspecify.annotations.Nullable;

/**
 * Finds the links among one lab's own records, in the clear. They are those that a comparison of the records with themselves gives. It
 * holds records under the caller's numbers, so that one more costs only its own pairs.
 *
 * <p>Its time follows the records, so no other party may wait for it. Not for several threads.
 */
public final class LinkFinder {
    /** Stands for the sites compared, under a metric that counts none. */
    public static final int NO_SITES = Matcher.NO_SITES;

    /** For all pairs together, under a metric that has only its circuit. They take a core up to about two minutes. */
    private static final double MOST_GATES = 2e10;

    /** What running a pair's circuit costs beside its gates, counted in gates. */
    private static final int GATES_TO_BEGIN = 200_000;

    private static final int HEAP_OF_A_RECORDS_OBJECTS = 100;

    /** The terms that say how a comparison runs, and change no link. */
    private static final List<String> OF_RUNS = List.of(
            "maxRecords",
            "maxLength",
            "scheme",
            "band",
            "security",
            "deterrence",
            "guests",
            "method",
            "network",
            "silentTransfers");

    /** The first record has the lower number. */
    public record Link(int first, int second, double value, int sites) {}

    private final Terms terms;
    private final Held<?> held;

    /** A value is its score times the one over the other, so that it is rounded only once. */
    private final long numerator;

    private final double denominator;

    /** Takes records that were encoded under {@link #termsFor} these terms. */
    public LinkFinder(Terms terms) {
        this.terms = termsFor(terms);
        ParsedTerms parsed = this.terms.parsed();
        Matcher<?> matcher = parsed.circuit().matcher(parsed.reveal()).orElseGet(() -> new CircuitMatcher(parsed));
        held = new Held<>(matcher);
        BigDecimal point = parsed.valueOf(1);
        numerator = point.unscaledValue().longValueExact();
        denominator = Math.pow(10, point.scale());
    }

    /**
     * Terms that give the same links, and say nothing of how a comparison runs or who learns them.
     *
     * @throws InvalidInputException if they have no threshold
     */
    public static Terms termsFor(Terms terms) {
        if (!terms.hasThreshold()) {
            throw new InvalidInputException("only terms with a threshold have links");
        }
        Map<String, Object> fields = new HashMap<>(terms.toMap());
        Map<Object, Object> reveal = new HashMap<>((Map<?, ?>) Objects.requireNonNull(fields.get("reveal")));
        OF_RUNS.forEach(fields::remove);
        reveal.remove("to");
        reveal.put("what", "links");
        fields.put("reveal", reveal);
        return Terms.parse(fields);
    }

    /** Whether the metric has only its circuit, which is slow enough to need {@link #mostRecords}. */
    public boolean isLimited() {
        return held.matcher instanceof CircuitMatcher;
    }

    /** The most records of up to that length whose pairs are worth waiting for. */
    public int mostRecords(int length) {
        if (!(held.matcher instanceof CircuitMatcher circuit)) {
            return Integer.MAX_VALUE;
        }
        try {
            double pairs = MOST_GATES / ((double) circuit.gatesOfAPair(length) + GATES_TO_BEGIN);
            return (int) (0.5 + Math.sqrt(0.25 + 2 * pairs));
        } catch (ArithmeticException _) {
            return 1;
        }
    }

    /** Keeps a record under a number that is not in use. */
    public void hold(int number, Sequence record) {
        held.add(number, record);
    }

    /** Passes over the numbers that are not in use. */
    public void release(BitSet numbers) {
        numbers.stream().filter(held.numbers::get).forEach(held::remove);
    }

    /** The numbers in use. */
    public BitSet held() {
        return (BitSet) held.numbers.clone();
    }

    /** About how much the held records take. */
    public long heapBytes() {
        return held.heap + held.matcher.sharedHeap();
    }

    /** Finds a held record's links with other held ones. */
    public void compare(int number, BitSet others, Consumer<Link> links) {
        held.compare(number, null, others, links);
    }

    /** The same for a record that is not held, and stays so. */
    public void compare(int number, Sequence record, BitSet others, Consumer<Link> links) {
        held.compare(number, record, others, links);
    }

    private final class Held<R> {
        private final Matcher<R> matcher;
        private final List<@Nullable R> records = new ArrayList<>();
        private final BitSet numbers = new BitSet();
        private long heap;

        Held(Matcher<R> matcher) {
            this.matcher = matcher;
        }

        void add(int number, Sequence record) {
            records.addAll(Collections.nCopies(Math.max(0, number + 1 - records.size()), null));
            records.set(number, record.preparedBy(matcher, terms, true));
            numbers.set(number);
            heap += HEAP_OF_A_RECORDS_OBJECTS + matcher.heap(get(number));
        }

        void remove(int number) {
            heap -= HEAP_OF_A_RECORDS_OBJECTS + matcher.heap(get(number));
            records.set(number, null);
            numbers.clear(number);
        }

        void compare(int number, @Nullable Sequence visitor, BitSet others, Consumer<Link> links) {
            R one = visitor == null ? get(number) : visitor.preparedBy(matcher, terms, false);
            int[] listed = new int[others.cardinality()];
            List<R> prepared = new ArrayList<>(listed.length);
            for (int other = others.nextSetBit(0); other >= 0; other = others.nextSetBit(other + 1)) {
                listed[prepared.size()] = other;
                prepared.add(get(other));
            }
            boolean countsSites = terms.skipsUnknownSites();
            matcher.compare(
                    one,
                    prepared,
                    (place, score, sites) -> links.accept(new Link(
                            Math.min(number, listed[place]),
                            Math.max(number, listed[place]),
                            score * numerator / denominator,
                            countsSites ? sites : NO_SITES)));
        }

        private R get(int number) {
            return Objects.requireNonNull(records.get(number));
        }
    }
}
