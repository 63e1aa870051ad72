package org.blindstrand.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.engine.Terms;

/** The textbook dynamic programs that every benchmark answer is checked against. */
final class Oracles {
    private static final int NEVER = Integer.MIN_VALUE / 2;

    interface ByPair {
        int of(char a, char b);
    }

    private Oracles() {}

    static long snps(String a, String b) {
        return IntStream.range(0, a.length())
                .filter(site -> a.charAt(site) != b.charAt(site) && a.charAt(site) != 'N' && b.charAt(site) != 'N')
                .count();
    }

    /** Of two genomes, or of two people's genotypes. */
    static long sitesInBoth(String a, String b) {
        return IntStream.range(0, a.length())
                .filter(site -> "N.".indexOf(a.charAt(site)) < 0 && "N.".indexOf(b.charAt(site)) < 0)
                .count();
    }

    static long lociInBoth(String a, String b) {
        List<String> ours = a.lines().toList();
        List<String> theirs = b.lines().toList();
        return IntStream.range(0, ours.size())
                .filter(i -> !ours.get(i).isEmpty() && !theirs.get(i).isEmpty())
                .count();
    }

    static long differentCalls(String a, String b) {
        List<String> ours = a.lines().toList();
        List<String> theirs = b.lines().toList();
        return IntStream.range(0, ours.size())
                .filter(i -> !ours.get(i).isEmpty()
                        && !theirs.get(i).isEmpty()
                        && !ours.get(i).equals(theirs.get(i)))
                .count();
    }

    /** KING-robust, to three decimals. A record without a heterozygous call has none, which is below any threshold. */
    static double kinship(String a, String b) {
        long[] sums = new long[3];
        for (int site = 0; site < a.length(); site++) {
            int x = a.charAt(site) - '0';
            int y = b.charAt(site) - '0';
            if (x >= 0 && y >= 0) {
                sums[0] += (long) (x - y) * (x - y);
                sums[1] += x % 2;
                sums[2] += y % 2;
            }
        }
        long fewer = Math.min(sums[1], sums[2]);
        return fewer == 0 ? Double.NEGATIVE_INFINITY : (500 - Math.round(250.0 * sums[0] / fewer)) / 1000.0;
    }

    static long sharedLines(String a, String b) {
        return a.lines().filter(b.lines().collect(Collectors.toSet())::contains).count();
    }

    /** Ukkonen 1985: how far each diagonal gets with one more edit. It is quick on two similar genomes. */
    static int editDistance(String a, String b) {
        int origin = a.length() + 1;
        int[] furthest = new int[a.length() + b.length() + 3];
        Arrays.fill(furthest, NEVER);
        furthest[origin] = -1;
        for (int edits = 0; ; edits++) {
            int below = NEVER;
            for (int diagonal = -Math.min(edits, a.length()); diagonal <= Math.min(edits, b.length()); diagonal++) {
                int here = furthest[origin + diagonal];
                int end = Math.min(a.length(), b.length() - diagonal);
                int row = Math.min(end, Math.max(below, 1 + Math.max(here, furthest[origin + diagonal + 1])));
                while (row < end && a.charAt(row) == b.charAt(row + diagonal)) {
                    row++;
                }
                furthest[origin + diagonal] = row;
                below = here;
            }
            if (furthest[origin + b.length() - a.length()] == a.length()) {
                return edits;
            }
        }
    }

    /** Wagner and Fischer 1974, one row at a time. */
    static int editCost(String a, String b, ByPair substitution, IntUnaryOperator indel) {
        int[] row = new int[b.length() + 1];
        for (int j = 1; j <= b.length(); j++) {
            row[j] = row[j - 1] + indel.applyAsInt(b.charAt(j - 1));
        }
        for (int i = 0; i < a.length(); i++) {
            int deletion = indel.applyAsInt(a.charAt(i));
            int diagonal = row[0];
            row[0] += deletion;
            for (int j = 1; j <= b.length(); j++) {
                int paired = diagonal + substitution.of(a.charAt(i), b.charAt(j - 1));
                diagonal = row[j];
                row[j] = Math.min(paired, Math.min(row[j] + deletion, row[j - 1] + indel.applyAsInt(b.charAt(j - 1))));
            }
        }
        return row[b.length()];
    }

    /** Gotoh 1982, one row at a time. */
    static int alignmentScore(String a, String b, ByPair score, int open, int extend, boolean local) {
        IntUnaryOperator border = gap -> local || gap == 0 ? 0 : -open - (gap - 1) * extend;
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, border);
        int[] fromAbove = new int[row.length];
        Arrays.fill(fromAbove, NEVER);
        int best = 0;
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = border.applyAsInt(i);
            int fromLeft = NEVER;
            for (int j = 1; j <= b.length(); j++) {
                fromLeft = Math.max(fromLeft - extend, row[j - 1] - open);
                fromAbove[j] = Math.max(fromAbove[j] - extend, row[j] - open);
                int paired = diagonal + score.of(a.charAt(i - 1), b.charAt(j - 1));
                diagonal = row[j];
                row[j] = Math.max(Math.max(paired, local ? 0 : NEVER), Math.max(fromLeft, fromAbove[j]));
                best = Math.max(best, row[j]);
            }
        }
        return local ? best : row[b.length()];
    }

    /** Only the numbers come from the engine's jar. Its rows are in the order of its columns. */
    static ByPair blosum62() {
        List<String[]> lines;
        try (InputStream file =
                Objects.requireNonNull(Terms.class.getResourceAsStream("compare/alignment/BLOSUM62.txt"))) {
            lines = new String(file.readAllBytes(), StandardCharsets.US_ASCII)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.strip().split(" +", -1))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String order = String.join("", lines.getFirst());
        return (a, b) -> Integer.parseInt(lines.get(1 + order.indexOf(a))[1 + order.indexOf(b)]);
    }
}
