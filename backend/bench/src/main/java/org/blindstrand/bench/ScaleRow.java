package org.blindstrand.bench;

import static org.blindstrand.bench.Figure.GIGABYTES;
import static org.blindstrand.bench.Figure.SECONDS;
import static org.blindstrand.bench.Figure.SPEED_TO_PRODUCTS;
import static org.blindstrand.bench.Organism.PEOPLE;
import static org.blindstrand.bench.Organism.PROFILES;
import static org.blindstrand.bench.Organism.TUBERCULOSIS;
import static org.blindstrand.bench.Organism.VIRUS;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A national lab's job: the links between a few queries and a large collection, under default terms. */
record ScaleRow(String name, Organism organism, int queries, int records, Mode mode, Map<Figure, Double> targets) {
    /** The name that stands for all these rows. */
    static final String GROUP = "scale";

    /** A divisor leaves this many, among which is a failed sample with a relative. */
    private static final int FEWEST = 5;

    enum Mode {
        SHAPED("at 100 Mbit/s and 30 ms"),
        LOOPBACK("on loopback"),
        /** The queries' lab prices the job, and nothing runs. */
        PLANNED("as planned");

        final String words;

        Mode(String words) {
            this.words = words;
        }
    }

    static final List<ScaleRow> ALL = List.of(
            new ScaleRow("scale-outbreak", VIRUS, 100, 100, Mode.SHAPED, Map.of(GIGABYTES, 0.07)),
            new ScaleRow("scale-regional", VIRUS, 10, 10_000, Mode.SHAPED, Map.of(GIGABYTES, 0.2, SECONDS, 30.0)),
            new ScaleRow("scale-national", VIRUS, 500, 100_000, Mode.SHAPED, Map.of(GIGABYTES, 5.0, SECONDS, 720.0)),
            new ScaleRow("scale-loopback", VIRUS, 500, 100_000, Mode.LOOPBACK, Map.of(SPEED_TO_PRODUCTS, 100.0)),
            new ScaleRow(
                    "scale-tuberculosis",
                    TUBERCULOSIS,
                    20,
                    20_000,
                    Mode.SHAPED,
                    Map.of(GIGABYTES, 3.0, SECONDS, 360.0)),
            new ScaleRow("scale-cgmlst", PROFILES, 50, 50_000, Mode.SHAPED, Map.of(GIGABYTES, 2.5, SECONDS, 360.0)),
            new ScaleRow("scale-kinship", PEOPLE, 500, 5000, Mode.SHAPED, Map.of(GIGABYTES, 1.0, SECONDS, 180.0)),
            new ScaleRow(
                    "scale-biobanks", PEOPLE, 5000, 100_000, Mode.PLANNED, Map.of(GIGABYTES, 150.0, SECONDS, 2.0)));

    ScaleRow resized(int divisor, @Nullable Integer length) {
        return new ScaleRow(
                name,
                length == null ? organism : organism.withLength(length),
                Math.max(FEWEST, queries / divisor),
                Math.max(FEWEST, records / divisor),
                mode,
                targets);
    }

    /** How many records the collection's lab must hold for it. To be priced, they stand for the queries. */
    int recordsHeld() {
        return mode == Mode.PLANNED ? queries : records;
    }

    int queriesHeld() {
        return mode == Mode.PLANNED ? 1 : queries;
    }
}
