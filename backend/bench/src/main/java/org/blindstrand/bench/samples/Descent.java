package org.blindstrand.bench.samples;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Isolates on one family tree, so that pairs lie at all distances. Each descends from a random earlier one, by a number of changes whose
 * logarithm is uniform. Every fourth belongs to one outbreak, in which most equal their parent. One in a hundred has failed.
 *
 * @param areProfiles whether they are allele profiles, or else genomes
 */
public record Descent(long seed, int length, boolean areProfiles) {
    /** A place that has no call. */
    public static final int MISSING = 0;

    /** Its oldest isolate has the index 0. */
    public static final int OUTBREAK_EVERY = 4;

    /** As in {@link Genomes}, SNPs and gaps keep to their own parts of a window, so that only one alignment is right. */
    private static final int WINDOW = 300;

    /** At an odd distance, two SNPs can look like an inversion, which laying leaves unknown. */
    private static final int SPACING = 6;

    /** For each place its allele, or its base from 1 to 4. */
    public int[] calls(int index) {
        int[] calls = inherited(index);
        var own = new SplittableRandom(seed - 1 - index);
        if (areProfiles) {
            own.ints(length / 100, 0, length).forEach(locus -> calls[locus] = MISSING);
        } else {
            own.ints(length / WINDOW / 10, 0, length / WINDOW).forEach(window -> {
                int start = window * WINDOW + WINDOW * 5 / 8;
                Arrays.fill(calls, start, start + 1 + own.nextInt(WINDOW / 4), MISSING);
            });
        }
        if (index % 101 == 5) {
            Arrays.fill(calls, length * 2 / 5, length, MISSING);
        }
        return calls;
    }

    public Path writePanel(Path file) throws IOException {
        return Files.writeString(file, areProfiles ? titles("\n") : ">" + Samples.CONTIG + "\n" + bases(root()));
    }

    /** The last index is excluded. */
    public Path write(Path file, int from, int to) throws IOException {
        try (Writer out = Files.newBufferedWriter(file, US_ASCII)) {
            out.write(areProfiles ? "FILE\t" + titles("\t") + "\n" : "");
            for (int index = from; index < to; index++) {
                if (areProfiles) {
                    out.write(Arrays.stream(calls(index))
                            .mapToObj(allele -> allele == MISSING ? "LNF" : Integer.toString(allele))
                            .collect(joining("\t", Samples.name(index) + "\t", "\n")));
                } else {
                    Genomes.writeFasta(out, Samples.name(index), bases(calls(index)));
                }
            }
        }
        return file;
    }

    private int[] inherited(int index) {
        var random = new SplittableRandom(seed + 1 + index);
        boolean isOfOutbreak = index > 0 && index % OUTBREAK_EVERY == 0;
        int parent = index == 0 ? 0 : random.nextInt(index);
        // Only the outbreak's oldest isolate has descendants outside it.
        if (isOfOutbreak) {
            parent -= parent % OUTBREAK_EVERY;
        } else if (parent % OUTBREAK_EVERY == 0) {
            parent = Math.max(0, parent - 1);
        }
        int[] calls = index == 0 ? root() : inherited(parent);
        double most = areProfiles ? length / 6.0 : length / 1000.0;
        int changes = isOfOutbreak ? random.nextInt(4) / 3 : (int) Math.pow(2 + most, random.nextDouble()) - 1;
        for (int change = 0; change < changes; change++) {
            if (areProfiles) {
                calls[random.nextInt(length)] = 2 + index;
            } else {
                int site = random.nextInt(length / WINDOW) * WINDOW
                        + WINDOW / 8
                        + SPACING * random.nextInt(WINDOW / 4 / SPACING);
                calls[site] = 1 + (calls[site] + random.nextInt(3)) % 4;
            }
        }
        return calls;
    }

    private int[] root() {
        var random = new SplittableRandom(seed);
        int[] root = new int[length];
        Arrays.setAll(root, _ -> areProfiles ? 1 : 1 + (random.nextInt() & 3));
        return root;
    }

    private String titles(String separator) {
        return IntStream.range(0, length)
                .mapToObj(locus -> "LOCUS_" + (10_001 + locus))
                .collect(joining(separator));
    }

    private static String bases(int[] calls) {
        var bases = new StringBuilder(calls.length);
        for (int call : calls) {
            bases.append("NACGT".charAt(call));
        }
        return bases.toString();
    }
}
