package org.blindstrand.bench;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleBiFunction;
import org.blindstrand.bench.samples.Cohort;
import org.blindstrand.bench.samples.Consensuses;
import org.blindstrand.bench.samples.Drafts;
import org.blindstrand.bench.samples.Profiles;
import org.blindstrand.bench.samples.Samples;
import org.blindstrand.bench.samples.VcfIsolates;
import org.jspecify.annotations.Nullable;

/**
 * A collection that one node stores and lays, and the figures that it should reach.
 *
 *
 * @param mayBeUnknown the share of sites that an aligner may leave unknown, at contigs' ends and in repeats
 */
record SampleRow(
        String name,
        String title,
        Samples.Maker samples,
        int records,
        int length,
        ToDoubleBiFunction<String, String> oracle,
        double mayBeUnknown,
        Map<Figure, Double> targets) {
    private static final double ALIGNED = 0.03;

    static final List<SampleRow> ALL = List.of(
            new SampleRow(
                    "draft",
                    "a draft assembly, with the indexing of its reference",
                    Drafts::new,
                    1,
                    5_000_000,
                    Oracles::snps,
                    ALIGNED,
                    Map.of(Figure.SECONDS, 3.0)),
            new SampleRow(
                    "drafts",
                    "a folder of draft assemblies",
                    Drafts::new,
                    20,
                    5_000_000,
                    Oracles::snps,
                    ALIGNED,
                    Map.of(Figure.SECONDS, 60.0)),
            new SampleRow(
                    "tuberculosis",
                    "a folder of VCF files with their coverage",
                    VcfIsolates::new,
                    20_000,
                    4_411_532,
                    Oracles::snps,
                    0,
                    Map.of(Figure.SECONDS, 180.0, Figure.STORED_GIGABYTES, 1.0)),
            new SampleRow(
                    "profiles",
                    "a table of allele profiles",
                    Profiles::new,
                    50_000,
                    3000,
                    Oracles::differentCalls,
                    0,
                    Map.of(Figure.UPLOAD_SECONDS, 30.0, Figure.STORED_GIGABYTES, 0.6)),
            new SampleRow(
                    "cohort",
                    "people in PLINK's files, as one upload",
                    Cohort::new,
                    100_000,
                    24_000,
                    Oracles::kinship,
                    0,
                    Map.of(Figure.STORED_GIGABYTES, 1.0)),
            new SampleRow(
                    "laid-genome",
                    "viral genomes in one file",
                    Consensuses::new,
                    2000,
                    29_903,
                    Oracles::snps,
                    ALIGNED,
                    Map.of(Figure.LAID_BYTES, 2000.0)));

    SampleRow resized(@Nullable Integer newRecords, @Nullable Integer newLength) {
        return new SampleRow(
                name,
                title,
                samples,
                Math.min(records, Objects.requireNonNullElse(newRecords, records)),
                Objects.requireNonNullElse(newLength, length),
                oracle,
                mayBeUnknown,
                targets);
    }

    /** Sites that are unknown can only lower a count. */
    boolean allows(double answer, double truth) {
        return answer == truth || (answer < truth && answer >= Math.floor(truth * (1 - mayBeUnknown)));
    }
}
