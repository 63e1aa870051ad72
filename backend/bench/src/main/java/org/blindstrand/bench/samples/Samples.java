package org.blindstrand.bench.samples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** As many generated samples as are asked for, and the panel that they lie on. */
public interface Samples {
    /** The name of a reference's only contig. */
    String CONTIG = "generated";

    /** Both are as the API's coverage counts them. */
    record Counts(long called, long differences) {}

    interface Maker {
        Samples make(long seed, int length, Families families);
    }

    String metric();

    String panelKind();

    /** Returns the file. */
    Path writePanel(Path folder) throws IOException;

    /** Writes the samples with these indexes, the last excluded, and returns what a user would give to upload them. */
    Path write(Path folder, int from, int to) throws IOException;

    /** The sample on its panel, as the oracles take it. */
    String truth(int index);

    Counts counts(int index);

    /** Takes the queries as {@link #truth} gives them, or with more sites unknown. Several threads may use the sieve. */
    Sieve sieve(List<String> queries, double threshold);

    /** Sorts as the index does. */
    static String name(int index) {
        return "generated" + (1_000_000 + index);
    }
}
