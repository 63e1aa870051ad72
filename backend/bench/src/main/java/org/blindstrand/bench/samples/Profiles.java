package org.blindstrand.bench.samples;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A table as chewBBACA writes it. Half of the calls are one of a locus's 20 common alleles, the rest are of 5,000, and 1% are missing. */
public record Profiles(long seed, int loci, Families families) implements Samples {
    private static final int MISSING = 0;

    @Override
    public String metric() {
        return "allele-distance";
    }

    @Override
    public String panelKind() {
        return "loci";
    }

    @Override
    public Path writePanel(Path folder) throws IOException {
        return Files.write(folder.resolve("loci.txt"), titles());
    }

    @Override
    public Path write(Path folder, int from, int to) throws IOException {
        Path file = folder.resolve("results_alleles.tsv");
        try (Writer out = Files.newBufferedWriter(file, US_ASCII)) {
            out.write("FILE\t" + String.join("\t", titles()) + "\n");
            for (int index = from; index < to; index++) {
                var row = new StringBuilder(Samples.name(index));
                for (int allele : alleles(index)) {
                    row.append('\t').append(allele == MISSING ? "LNF" : Integer.toString(allele));
                }
                out.append(row).append('\n');
            }
        }
        return file;
    }

    @Override
    public String truth(int index) {
        return Arrays.stream(alleles(index))
                .mapToObj(allele -> allele == MISSING ? "\n" : allele + "\n")
                .collect(joining());
    }

    @Override
    public Counts counts(int index) {
        return new Counts(
                Arrays.stream(alleles(index))
                        .filter(allele -> allele != MISSING)
                        .count(),
                0);
    }

    @Override
    public Sieve sieve(List<String> queries, double threshold) {
        List<int[]> profiles = queries.stream()
                .map(calls -> calls.lines()
                        .mapToInt(call -> call.isEmpty() ? MISSING : Integer.parseInt(call))
                        .toArray())
                .toList();
        return index -> {
            int[] ours = alleles(index);
            return query -> {
                int[] theirs = profiles.get(query);
                int differences = 0;
                for (int locus = 0; locus < loci && differences <= threshold; locus++) {
                    differences +=
                            ours[locus] != theirs[locus] && ours[locus] != MISSING && theirs[locus] != MISSING ? 1 : 0;
                }
                return differences <= threshold;
            };
        };
    }

    private List<String> titles() {
        return IntStream.range(0, loci)
                .mapToObj(locus -> "LOCUS_" + (10_001 + locus))
                .toList();
    }

    private int[] alleles(int index) {
        var own = new SplittableRandom(seed + index);
        var family = new SplittableRandom(seed - 1 - families.of(index));
        int[] alleles = new int[loci];
        for (int locus = 0, end = families.calledPart(index, loci); locus < end; locus++) {
            int inherited = allele(family);
            alleles[locus] = own.nextInt(100) == 0 ? MISSING : families.departs(own, loci) ? allele(own) : inherited;
        }
        return alleles;
    }

    private static int allele(SplittableRandom random) {
        return 1 + random.nextInt(random.nextBoolean() ? 20 : 5000);
    }
}
