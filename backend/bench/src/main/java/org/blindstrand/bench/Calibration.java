package org.blindstrand.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.bench.StepTimes.Timing;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Plan;

/** Times every plan that the planner weighs for a spread of jobs, in this process. It names no method and no step, so new ones need no edit here. */
final class Calibration {
    /** A job grows until it takes this long, so no figure of the cost model decides what is run. */
    private static final double LONG_ENOUGH_SECONDS = 0.35;

    /** The scale of a job runs through the powers of two up to this. Its work grows with the square of the scale. */
    private static final int LARGEST_SCALE = 64;

    /** Of one method in one job. More would mostly repeat the same steps. */
    private static final int MOST_VARIANTS = 4;

    private static final int TIMED_RUNS = 2;

    private record Job(String name, IntFunction<Workload> atScale) {}

    private record Trial(String name, Encoded records, Plan plan) {
        double seconds() throws IOException {
            return records.run(plan).seconds();
        }
    }

    private static final Workload EDITS = Workloads.EDIT_DISTANCE.withTerm("method", "auto");
    private static final Workload SNPS = Workloads.SNPS.withLinks(5, false);
    private static final Workload ALLELES =
            Workloads.ALLELES.withLinks(7, false).withLength(1000);
    private static final Workload KINSHIP = Workloads.KINSHIP
            .withOracle(Oracles::kinship)
            .withLinks(0.0442, true)
            .withLength(5000);

    /** Collections come in several shapes, which tells the steps for each record from those for each pair. */
    private static final List<Job> JOBS = List.of(
            new Job("edits", scale -> EDITS.withLength(150 * scale)),
            new Job("short edits", scale -> EDITS.withLength(60).withRecords(2 * scale, 2 * scale)),
            new Job(
                    "cost tables",
                    scale -> Workloads.COST_TABLES.withTerm("method", "auto").withLength(60 * scale)),
            new Job(
                    "proteins",
                    scale -> Workloads.proteinAlignment(true)
                            .withTerm("method", "auto")
                            .withLength(30 * scale)),
            new Job(
                    "covert edits",
                    scale -> EDITS.withTerm("security", "covert").withLength(100 * scale)),
            new Job(
                    "malicious edits",
                    scale -> EDITS.withTerm("security", "malicious").withLength(40 * scale)),
            new Job("variants", scale -> Workloads.VARIANTS.withLength(Math.min(200 * scale * scale, 200_000))),
            new Job("SNP links", scale -> SNPS.withLength(10_000).withRecords(scale, 2 * scale)),
            new Job("SNP links, short", scale -> SNPS.withLength(200).withRecords(8 * scale, 8 * scale)),
            new Job("SNP links, one row", scale -> SNPS.withLength(10_000).withRecords(1, 2 * scale * scale)),
            new Job("allele links", scale -> ALLELES.withRecords(scale, 2 * scale)),
            new Job("allele links, one row", scale -> ALLELES.withRecords(1, scale * scale)),
            new Job("kinship links", scale -> KINSHIP.withRecords(2 * scale, 2 * scale)),
            new Job("kinship links, one row", scale -> KINSHIP.withRecords(1, 2 * scale * scale)));

    private Calibration() {}

    static StepTimes measure(PrintStream progress) throws IOException {
        List<Trial> trials = new ArrayList<>();
        for (Job job : JOBS) {
            progress.println("Warming up: " + job.name());
            trials.addAll(grow(job));
        }
        progress.println("Timing " + trials.size() + " plans");
        // Other work on the machine only ever adds time, so the least counts. A plan's runs lie far apart for the same
        // reason.
        double[] least = new double[trials.size()];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        for (int run = 0; run < TIMED_RUNS * least.length; run++) {
            int i = run % least.length;
            least[i] = Math.min(least[i], trials.get(i).seconds());
        }
        return StepTimes.fit(IntStream.range(0, least.length)
                .mapToObj(i ->
                        new Timing(trials.get(i).name(), trials.get(i).plan().work(), least[i]))
                .toList());
    }

    /** Gives each variant at the largest scale that it reached, and each method at the smallest, where its set-up shows. This also warms up the JIT. */
    private static List<Trial> grow(Job job) throws IOException {
        Map<Method, Trial> smallest = new LinkedHashMap<>();
        Map<String, Trial> largest = new LinkedHashMap<>();
        Set<String> growing =
                variantsToTime(Encoded.of(job.atScale().apply(1).generate()).candidates());
        for (int scale = 1; scale <= LARGEST_SCALE && !growing.isEmpty(); scale *= 2) {
            Workload workload = job.atScale().apply(scale);
            Encoded records = Encoded.of(workload.generate());
            for (Plan plan : records.candidates()) {
                String variant = Encoded.variantOf(plan);
                if (growing.contains(variant)) {
                    String name = "%s, %d x %d of %d: %s"
                            .formatted(job.name(), workload.rows(), workload.columns(), workload.length(), variant);
                    var trial = new Trial(name, records, plan);
                    smallest.putIfAbsent(plan.method(), trial);
                    largest.put(variant, trial);
                    // The first run may be slow only because its code is not compiled yet.
                    if (trial.seconds() >= LONG_ENOUGH_SECONDS && scale > 1) {
                        growing.remove(variant);
                    }
                }
            }
        }
        return Stream.concat(smallest.values().stream(), largest.values().stream())
                .distinct()
                .toList();
    }

    /** Spread evenly from each method's best to its worst. */
    private static Set<String> variantsToTime(List<Plan> plans) {
        return plans.stream().collect(Collectors.groupingBy(Plan::method)).values().stream()
                .flatMap(ofMethod -> IntStream.range(0, MOST_VARIANTS)
                        .mapToObj(i -> ofMethod.get(i * (ofMethod.size() - 1) / (MOST_VARIANTS - 1))))
                .map(Encoded::variantOf)
                .collect(Collectors.toCollection(HashSet::new));
    }
}
