package org.blindstrand.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.blindstrand.engine.compare.plan.CostModel;
import org.blindstrand.engine.compare.plan.Layout;
import org.blindstrand.engine.compare.plan.Variant;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.jspecify.annotations.Nullable;

/** Weighs every variant of every method that is allowed. It goes by public data alone. It is no part of the protocol, so it is free to change. */
final class Chooser {
    /** Variants are weighed on at most so many distinct lengths a side. */
    private static final int SAMPLED_LENGTHS = 6;

    /** A plan that takes no more than this much longer, for under half the bytes, is as good. */
    private static final double AS_FAST = 1.1;

    /** A fast network buys a heavier variant of a method only if that saves so many seconds. */
    private static final double WORTH_SECONDS = 0.5;

    private record Candidate(Method method, Variant variant, Layout layout, double seconds, boolean fits) {
        long bytes() {
            return layout.most().bytes();
        }
    }

    private final Terms terms;
    private final int[] rows;
    private final int[] columns;
    private final Constraints constraints;
    private final Network network;

    /** Why the first variant that could not take the records could not. */
    private @Nullable InvalidInputException refusal;

    Chooser(Terms terms, int[] rows, int[] columns, Constraints constraints) {
        this.terms = terms;
        this.rows = rows;
        this.columns = columns;
        this.constraints = constraints;
        network = terms.network().orElse(constraints.link());
    }

    /** At least one plan and at most so many, the best first. */
    List<Plan> best(int most) {
        ParsedTerms parsed = terms.parsed();
        // A whole run has one variant, and is slow to count.
        int[] someRows = parsed.isWhole() ? rows : sample(rows);
        int[] someColumns = parsed.isWhole() ? columns : sample(columns);
        boolean sampled = !Arrays.equals(rows, someRows) || !Arrays.equals(columns, someColumns);
        List<Candidate> candidates = new ArrayList<>();
        for (Method method : Method.values()) {
            for (Variant variant : method.definition.variants(parsed)) {
                if (PlanCheck.allows(terms, constraints, method) && PlanCheck.allows(terms, constraints, variant)) {
                    weigh(method, variant, someRows, someColumns, candidates);
                }
            }
        }
        Map<Method, Double> seconds = new EnumMap<>(Method.class);
        candidates.forEach(candidate -> seconds.merge(candidate.method(), candidate.seconds(), Math::min));
        candidates.sort(Comparator.comparing((Candidate candidate) -> !candidate.fits())
                .thenComparingDouble(Candidate::seconds));
        if (terms.network().isEmpty() && !candidates.isEmpty()) {
            Candidate thrifty = thrifty(candidates);
            candidates.remove(thrifty);
            candidates.addFirst(thrifty);
        }
        List<Candidate> chosen = new ArrayList<>();
        for (Candidate candidate : candidates) {
            if (chosen.size() < most && sampled) {
                weigh(candidate.method(), candidate.variant(), rows, columns, chosen);
            } else if (chosen.size() < most) {
                chosen.add(candidate);
            }
        }
        if (chosen.isEmpty()) {
            throw refusal != null ? refusal : noMethod();
        }
        return chosen.stream()
                .map(one -> new Plan(terms, one.method(), one.layout(), network, Collections.unmodifiableMap(seconds)))
                .toList();
    }

    /**
     * A network that was only measured is no licence to fill it, since others share it. So more bytes than on the usual network must
     * save real time, and never bring a further assumption.
     *
     * @param sorted the best first
     */
    private Candidate thrifty(List<Candidate> sorted) {
        List<Candidate> fitting = sorted.stream()
                .filter(one -> one.fits() == sorted.getFirst().fits())
                .toList();
        Comparator<Candidate> usually =
                Comparator.comparingDouble(one -> CostModel.seconds(one.layout(), Network.USUAL));
        Candidate usual = Collections.min(fitting, usually);
        List<Candidate> open = fitting.stream()
                .filter(one -> one.bytes() <= usual.bytes()
                        || usual.variant()
                                .assumptions()
                                .containsAll(one.variant().assumptions()))
                .toList();
        Candidate fastest = open.getFirst();
        Candidate best = open.stream()
                .filter(one -> one.seconds() <= AS_FAST * fastest.seconds() && one.bytes() < fastest.bytes() / 2)
                .findFirst()
                .orElse(fastest);
        Candidate lean = open.stream()
                .filter(one -> one.method() == best.method())
                .min(usually)
                .orElseThrow();
        double saved = CostModel.seconds(lean.layout().least(), network)
                - CostModel.seconds(best.layout().least(), network);
        return lean.bytes() < best.bytes() && saved < WORTH_SECONDS ? lean : best;
    }

    /** Adds the variant to the list, unless it cannot take these records. */
    private void weigh(Method method, Variant variant, int[] someRows, int[] someColumns, List<Candidate> list) {
        try {
            Layout layout = Layout.fitted(terms.parsed(), variant, someRows, someColumns, constraints.heapBytes());
            boolean fits =
                    Arrays.stream(Role.values()).allMatch(role -> layout.heapBytes(role) <= constraints.heapBytes());
            list.add(new Candidate(method, variant, layout, CostModel.seconds(layout, network), fits));
        } catch (InvalidInputException e) {
            refusal = refusal == null ? e : refusal;
        }
    }

    private static InvalidInputException noMethod() {
        return new InvalidInputException(
                "terms.method leaves no method that both parties run and whose assumptions both accept",
                "terms.method",
                "No method suits both these terms and the policies of both labs. Let the node choose the method.");
    }

    /** As many lengths, sorted into a few groups that each take their median. */
    private static int[] sample(int[] lengths) {
        if (IntStream.of(lengths).distinct().count() <= SAMPLED_LENGTHS) {
            return lengths;
        }
        int[] sorted = IntStream.of(lengths).sorted().toArray();
        int group = Math.ceilDiv(sorted.length, SAMPLED_LENGTHS);
        return IntStream.range(0, sorted.length)
                .map(i -> sorted[Math.min(sorted.length - 1, i / group * group + group / 2)])
                .toArray();
    }
}
