package org.blindstrand.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.blindstrand.bench.samples.Families;
import org.blindstrand.bench.samples.Samples;
import org.blindstrand.bench.samples.Sieve;

/** A generated collection and the queries against it, and which of their pairs are links in the clear. */
record Population(Organism organism, Samples samples) {
    /** The mask hides 8% of the genome, about as the usual one for tuberculosis does. */
    private static final int MASK_EVERY = 12_500;

    private static final int MASK_LENGTH = 1000;

    /** By their indexes in the two datasets. */
    record Pair(int query, int record) {}

    static Population of(Organism organism, int records, long seed) {
        var families = new Families(Math.ceilDiv(records, organism.familySize()), organism.drift());
        return new Population(organism, organism.maker().make(seed, organism.length(), families));
    }

    Path writeMask(Path folder) throws IOException {
        return Files.write(
                folder.resolve("mask.bed"),
                maskStarts()
                        .mapToObj(start -> Samples.CONTIG + "\t" + start + "\t" + (start + MASK_LENGTH))
                        .toList());
    }

    /** The value of each link among the first so many queries and records. It uses all cores, and none of the engine's code. */
    Map<Pair, Double> links(int queries, int records, int minSites) {
        return links(Families.FIRST_QUERY, queries, 0, records, minSites);
    }

    /** The same between two ranges of samples. A pair's indexes count from the start of each. */
    Map<Pair, Double> links(int firstQuery, int queries, int firstRecord, int records, int minSites) {
        List<String> asked = IntStream.range(0, queries)
                .mapToObj(query -> masked(samples.truth(firstQuery + query)))
                .toList();
        double threshold = organism.threshold().doubleValue();
        boolean isScore = samples.metric().equals("kinship");
        Sieve sieve = samples.sieve(asked, threshold);
        Map<Pair, Double> links = new ConcurrentHashMap<>();
        IntStream.range(0, records)
                .parallel()
                .forEach(record -> IntStream.range(0, queries)
                        .filter(sieve.mayLink(firstRecord + record))
                        .forEach(query -> {
                            String truth = samples.truth(firstRecord + record);
                            double value = organism.value().applyAsDouble(asked.get(query), truth);
                            if ((isScore ? value >= threshold : value <= threshold)
                                    && organism.sitesInBoth().applyAsLong(asked.get(query), truth) >= minSites) {
                                links.put(new Pair(query, record), value);
                            }
                        }));
        return links;
    }

    /** A site that one of a pair does not know is not compared, so masking the queries is enough. */
    String masked(String truth) {
        byte[] symbols = truth.getBytes(ISO_8859_1);
        maskStarts().forEach(start -> Arrays.fill(symbols, start, start + MASK_LENGTH, (byte) 'N'));
        return new String(symbols, ISO_8859_1);
    }

    private IntStream maskStarts() {
        return IntStream.iterate(
                MASK_LENGTH,
                start -> organism.hasMask() && start + MASK_LENGTH <= organism.length(),
                start -> start + MASK_EVERY);
    }
}
