package org.blindstrand.bench;

import java.util.function.ToDoubleBiFunction;
import java.util.function.ToLongBiFunction;
import org.blindstrand.bench.samples.Cohort;
import org.blindstrand.bench.samples.Consensuses;
import org.blindstrand.bench.samples.Profiles;
import org.blindstrand.bench.samples.Samples;
import org.blindstrand.bench.samples.VcfIsolates;

/**
 * A kind of national collection, with the terms that the manual teaches for it.
 *
 * @param familySize how many of the collection's samples are close relatives
 * @param drift as {@link Families} has it. It puts some relatives within the threshold, and some just beyond.
 */
record Organism(
        String name,
        Samples.Maker maker,
        int length,
        boolean hasMask,
        Number threshold,
        int familySize,
        double drift,
        ToDoubleBiFunction<String, String> value,
        ToLongBiFunction<String, String> sitesInBoth) {
    static final Organism VIRUS = new Organism(
            "viral genomes", Consensuses::new, 29_903, false, 5, 10, 1.25, Oracles::snps, Oracles::sitesInBoth);
    static final Organism TUBERCULOSIS = new Organism(
            "isolates of tuberculosis",
            VcfIsolates::new,
            4_411_532,
            true,
            12,
            10,
            3,
            Oracles::snps,
            Oracles::sitesInBoth);
    static final Organism PROFILES = new Organism(
            "allele profiles", Profiles::new, 3000, false, 7, 10, 3.5, Oracles::differentCalls, Oracles::lociInBoth);
    static final Organism PEOPLE =
            new Organism("people", Cohort::new, 22_000, false, 0.177, 2, 0, Oracles::kinship, Oracles::sitesInBoth);

    Organism withLength(int other) {
        return new Organism(name, maker, other, hasMask, threshold, familySize, drift, value, sitesInBoth);
    }
}
