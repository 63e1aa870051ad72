package org.blindstrand.bench.samples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Descendants of one reference. Each window of a genome has a SNP in its first half, and some have a gap in their second. */
abstract class Genomes implements Samples {

    private static final String BASES = "ACGT";
    private static final int LINE = 80;
    private static final int REPEAT = 1300;
    private static final int BASES_FOR_A_REPEAT = 150_000;

    record Snp(int site, char base) {}

    /** The end is excluded. */
    record Gap(int start, int end) {}

    record Changes(List<Snp> snps, List<Gap> gaps) {}

    final String reference;
    private final long seed;
    private final Families families;
    private final int window;
    private final int windowsForAGap;

    Genomes(long seed, int length, Families families, int window, int windowsForAGap) {
        this.seed = seed;
        this.families = families;
        this.window = Math.min(window, length);
        this.windowsForAGap = windowsForAGap;
        // Bacteria carry dozens of copies of an insertion sequence.
        var bases = new StringBuilder(bases(new SplittableRandom(seed), length));
        for (int at = BASES_FOR_A_REPEAT; at + 2 * REPEAT < length; at += BASES_FOR_A_REPEAT) {
            bases.replace(at + REPEAT, at + 2 * REPEAT, bases.substring(REPEAT, 2 * REPEAT));
        }
        reference = bases.toString();
    }

    @Override
    public String metric() {
        return "snp-distance";
    }

    @Override
    public String panelKind() {
        return "reference";
    }

    @Override
    public Path writePanel(Path folder) throws IOException {
        Path file = folder.resolve("reference.fa");
        try (Writer out = Files.newBufferedWriter(file, US_ASCII)) {
            writeFasta(out, CONTIG, reference);
        }
        return file;
    }

    @Override
    public String truth(int index) {
        Changes changes = changes(index);
        byte[] genome = reference.getBytes(ISO_8859_1);
        changes.snps().forEach(snp -> genome[snp.site()] = (byte) snp.base());
        changes.gaps().forEach(gap -> Arrays.fill(genome, gap.start(), gap.end(), (byte) 'N'));
        return new String(genome, ISO_8859_1);
    }

    @Override
    public Counts counts(int index) {
        return new Counts(
                truth(index).chars().filter(base -> base != 'N').count(),
                changes(index).snps().size());
    }

    /** The sample's own SNPs at which a query has another base are part of their distance. */
    @Override
    public Sieve sieve(List<String> queries, double threshold) {
        return index -> {
            List<Snp> snps = changes(index).snps();
            return query -> {
                int differences = 0;
                for (int i = 0; i < snps.size() && differences <= threshold; i++) {
                    char base = queries.get(query).charAt(snps.get(i).site());
                    differences += base != 'N' && base != snps.get(i).base() ? 1 : 0;
                }
                return differences <= threshold;
            };
        };
    }

    SplittableRandom random(int index) {
        return new SplittableRandom(seed + 1 + index);
    }

    Changes changes(int index) {
        SplittableRandom own = random(index);
        var family = new SplittableRandom(seed - 1 - families.of(index));
        var changes = new Changes(new ArrayList<>(), new ArrayList<>());
        int windows = reference.length() / window;
        int end = families.calledPart(index, windows) * window;
        for (int start = 0; start < end; start += window) {
            Snp inherited = snp(family, start);
            changes.snps().add(families.departs(own, windows) ? snp(own, start) : inherited);
            if (own.nextInt(windowsForAGap) == 0) {
                int gap = start + window * 5 / 8;
                changes.gaps().add(new Gap(gap, gap + 1 + own.nextInt(Math.max(1, window / 4))));
            }
        }
        if (families.hasFailed(index)) {
            changes.gaps().add(new Gap(end, reference.length()));
        }
        return changes;
    }

    private Snp snp(SplittableRandom random, int start) {
        int site = start + window / 8 + random.nextInt(Math.max(1, window / 4));
        return new Snp(site, BASES.charAt((BASES.indexOf(reference.charAt(site)) + random.nextInt(1, 4)) % 4));
    }

    static String bases(SplittableRandom random, int length) {
        var bases = new StringBuilder(length);
        random.ints(length, 0, 4).forEach(base -> bases.append(BASES.charAt(base)));
        return bases.toString();
    }

    static void writeFasta(Writer out, String name, String bases) throws IOException {
        out.write(">" + name + "\n");
        for (int at = 0; at < bases.length(); at += LINE) {
            out.write(bases, at, Math.min(LINE, bases.length() - at));
            out.write('\n');
        }
    }
}
