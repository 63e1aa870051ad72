package org.blindstrand.bench.samples;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * People in PLINK's .bed, .bim and .fam. The first allele's frequency is a quarter, and one call in 64 is missing. They are made 32 at a
 * time. Every second one shares an allele at each site, as parent and child do, with the same place in its family's other blocks of 32.
 */
public record Cohort(long seed, int sites, Families families) implements Samples {
    private static final byte[] MAGIC = {0x6c, 0x1b, 0x01};
    private static final int PEOPLE_IN_A_WORD = 32;
    private static final long LOW_BITS = 0x5555_5555_5555_5555L;
    private static final long EVERY_SECOND_PERSON = 0x1111_1111_1111_1111L;
    private static final int AUTOSOMES = 22;

    /** A kinship is rounded to this before it is held against a threshold. */
    private static final double ROUNDING = 0.001;

    /** The copies of the first allele, by PLINK's code. */
    private static final String COPIES = "2.10";

    @Override
    public String metric() {
        return "kinship";
    }

    @Override
    public String panelKind() {
        return "sites";
    }

    @Override
    public Path writePanel(Path folder) throws IOException {
        return Files.write(
                folder.resolve("cohort.bim"),
                IntStream.range(0, sites)
                        .mapToObj(site -> (1 + site * AUTOSOMES / sites) + "\trs" + (site + 1) + "\t0\t"
                                + 1000 * (site + 1) + "\tC\tA")
                        .toList());
    }

    @Override
    public Path write(Path folder, int from, int to) throws IOException {
        writePanel(folder);
        Files.write(
                folder.resolve("cohort.fam"),
                IntStream.range(from, to)
                        .mapToObj(person -> "0 " + Samples.name(person) + " 0 0 0 -9")
                        .toList());
        Path bed = folder.resolve("cohort.bed");
        int people = to - from;
        ByteBuffer row = ByteBuffer.allocate(Math.ceilDiv(people, PEOPLE_IN_A_WORD) * Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(bed))) {
            out.write(MAGIC);
            for (int site = 0; site < sites; site++) {
                row.clear();
                for (int first = from; first < to; first += PEOPLE_IN_A_WORD) {
                    int unused = Math.max(0, first + PEOPLE_IN_A_WORD - to);
                    row.putLong(codesFrom(site, first) & (-1L >>> (2 * unused)));
                }
                out.write(row.array(), 0, Math.ceilDiv(people, 4));
            }
        }
        return bed;
    }

    @Override
    public String truth(int index) {
        var copies = new StringBuilder(sites);
        IntStream.range(0, sites).forEach(site -> copies.append(COPIES.charAt((int) (codesFrom(site, index) & 3))));
        return copies.toString();
    }

    @Override
    public Counts counts(int index) {
        String copies = truth(index);
        return new Counts(
                copies.chars().filter(call -> call != '.').count(),
                copies.chars().filter(call -> call == '1').count());
    }

    /** Kinship is 1/2 less the squared differences over four times the heterozygous calls of one of the two, or fewer. */
    @Override
    public Sieve sieve(List<String> queries, double threshold) {
        List<long[][]> people = queries.stream().map(Cohort::sitesByCopies).toList();
        return index -> {
            long[][] a = sitesByCopies(truth(index));
            long heterozygous = Arrays.stream(a[1]).map(Long::bitCount).sum();
            return query -> {
                long[][] b = people.get(query);
                long squares = 0;
                for (int i = 0; i < a[0].length; i++) {
                    squares += 4L * Long.bitCount((a[0][i] & b[2][i]) | (a[2][i] & b[0][i]))
                            + Long.bitCount((a[1][i] & (b[0][i] | b[2][i])) | (b[1][i] & (a[0][i] | a[2][i])));
                }
                return squares <= (0.5 - threshold + ROUNDING) * 4 * heterozygous;
            };
        };
    }

    /** For 0, 1 and 2 copies, a bit for each site. */
    private static long[][] sitesByCopies(String copies) {
        long[][] bits = new long[3][Math.ceilDiv(copies.length(), Long.SIZE)];
        for (int site = 0; site < copies.length(); site++) {
            if (copies.charAt(site) != '.') {
                bits[copies.charAt(site) - '0'][site / Long.SIZE] |= 1L << site;
            }
        }
        return bits;
    }

    /** The codes of 32 people, with this one's in the lowest bits. */
    private long codesFrom(int site, int person) {
        int word = person / PEOPLE_IN_A_WORD;
        int shift = 2 * (person % PEOPLE_IN_A_WORD);
        return shift == 0 ? codes(site, word) : (codes(site, word) >>> shift) | (codes(site, word + 1) << -shift);
    }

    private long codes(int site, int word) {
        var random = new SplittableRandom(seed + ((long) site << 32) + word);
        long secondAlleles = random.nextLong();
        secondAlleles |= random.nextLong();
        var family = new SplittableRandom(seed - 1 - ((long) site << 32) - families.of(word * PEOPLE_IN_A_WORD));
        long inherited = family.nextLong();
        inherited |= family.nextLong();
        long maternal = (inherited & EVERY_SECOND_PERSON) | (secondAlleles & LOW_BITS & ~EVERY_SECOND_PERSON);
        long paternal = (secondAlleles >>> 1) & LOW_BITS;
        long rare = random.nextLong();
        rare &= random.nextLong();
        rare &= random.nextLong();
        long missing = rare & (rare >>> 1) & LOW_BITS;
        return (((maternal | paternal) & ~missing) << 1) | (maternal & paternal) | missing;
    }
}
