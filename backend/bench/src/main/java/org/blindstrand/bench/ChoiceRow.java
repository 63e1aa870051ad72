package org.blindstrand.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Scheme;
import org.jspecify.annotations.Nullable;

/** Holds what two nodes choose under default terms on loopback against the best that terms can ask for by name. */
record ChoiceRow(String name, String title, Workload workload) {
    private static final double TARGET = 1.15;
    private static final String DEFAULT = "default terms";

    /** The first run probes the link and warms up the JIT. */
    private static final Runs RUNS = new Runs(1, 3);

    /** A plan that is expected to take this many times as long as the best is not run. */
    private static final double HOPELESS = 8;

    private static final Workload EDITS =
            new Workload(Map.of(), Generator.unrelated("ACGT"), 4000, Oracles::editDistance);

    static final List<ChoiceRow> ALL = List.of(
            new ChoiceRow("default-pair", "one long edit distance", EDITS),
            new ChoiceRow(
                    "default-pairs",
                    "15 x 15 short edit distances",
                    EDITS.withLength(200).withRecords(15, 15)),
            new ChoiceRow(
                    "default-snps",
                    "links among 50 x 50 genomes",
                    Workloads.SNPS.withLength(30_000).withRecords(50, 50).withLinks(5, false)));

    /** @param runSeconds of the default terms, and of each variant that was asked for by name */
    record Result(
            String name, String title, Map<String, List<Double>> runSeconds, Map<String, RowResult.Reading> figures)
            implements Measured {
        @Override
        public String toText() {
            var text = new StringBuilder(name + ": " + title + ", node to node on loopback, against the best method"
                    + System.lineSeparator());
            runSeconds.forEach((terms, times) ->
                    text.append(RowResult.timeLine(times, 2).stripTrailing() + "   " + terms + System.lineSeparator()));
            return text + RowResult.figureLines(figures);
        }
    }

    ChoiceRow resized(@Nullable Integer length) {
        return length == null ? this : new ChoiceRow(name, title, workload.withLength(length));
    }

    Result measure() throws IOException {
        Workload.Inputs inputs = workload.generate();
        Map<String, Workload.Inputs> contenders = contenders(inputs);
        Map<String, List<Double>> times = new LinkedHashMap<>();
        return NodeRig.withLabs(Map.of(), (proposer, responder) -> {
            // They take turns, so that a busy spell of the machine slows them all.
            for (int run = 0; run < RUNS.total(); run++) {
                for (Map.Entry<String, Workload.Inputs> one : contenders.entrySet()) {
                    double seconds = NodeRig.compare(one.getValue(), proposer, responder, false)
                            .seconds();
                    times.computeIfAbsent(one.getKey(), _ -> new ArrayList<>()).add(seconds);
                }
            }
            times.replaceAll((_, all) -> RUNS.timedOf(all));
            return new Result(
                    name,
                    title,
                    times,
                    RowResult.readings(
                            Map.of(Figure.TIME_TO_BEST, TARGET), Map.of(Figure.TIME_TO_BEST, timeToBest(times))));
        });
    }

    static double timeToBest(Map<String, List<Double>> times) {
        double best = times.entrySet().stream()
                .filter(one -> !one.getKey().equals(DEFAULT))
                .mapToDouble(one -> RowResult.median(one.getValue()))
                .min()
                .orElseThrow();
        return RowResult.median(Objects.requireNonNull(times.get(DEFAULT))) / best;
    }

    /** The default terms, and then terms for each variant that naming a method, a scheme and a fast or a slow link leads to. */
    static Map<String, Workload.Inputs> contenders(Workload.Inputs inputs) {
        List<Plan> plans = Encoded.of(inputs).candidates();
        Map<String, Workload.Inputs> contenders = new LinkedHashMap<>(Map.of(DEFAULT, inputs));
        for (Plan plan : plans) {
            for (Map<String, Object> network : List.of(Workloads.FAST_LINK, Workloads.SLOW_LINK)) {
                Map<String, Object> terms = new HashMap<>(inputs.terms());
                terms.putAll(Map.of(
                        "method",
                        plan.method().toString(),
                        "scheme",
                        plan.scheme() == Scheme.ARITHMETIC ? "arithmetic" : "auto",
                        "network",
                        network));
                Workload.Inputs named = inputs.withTerms(terms);
                if (plan.seconds() < HOPELESS * plans.getFirst().seconds()
                        && Encoded.variantOf(Encoded.of(named).plan()).equals(Encoded.variantOf(plan))) {
                    contenders.putIfAbsent(Encoded.variantOf(plan), named);
                }
            }
        }
        return contenders;
    }
}
