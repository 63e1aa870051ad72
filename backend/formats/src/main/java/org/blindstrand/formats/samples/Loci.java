package org.blindstrand.formats.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.blindstrand.formats.panels.LociPanel;
import org.blindstrand.formats.tables.LocusTitles;
import org.jspecify.annotations.Nullable;

/** The columns of calls in one allele table. One whose title does not fit the others is a locus only if a panel names it. */
public final class Loci implements Header {
    /** A panel, and the column of each of its loci, or -1. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Match(LociPanel panel, int[] columns) {}

    private final List<String> titles;
    private final BitSet fitting;

    /** The columns in the order of their titles. */
    final int[] order;

    /** Each title as the ledger hashes it. */
    final byte[][] hashedTitles;

    /** The bytes of the longest of those. */
    final int longestTitle;

    /** A hash of the titles in their order. */
    final byte[] sortedTitles;

    private volatile @Nullable Match lastMatch;

    public Loci(List<String> titles, BitSet fitting) {
        this.titles = List.copyOf(titles);
        this.fitting = fitting;
        order = IntStream.range(0, titles.size())
                .boxed()
                .sorted(Comparator.comparing(titles::get))
                .mapToInt(Integer::intValue)
                .toArray();
        hashedTitles = titles.stream()
                .map(title -> RecordHash.letters(title.getBytes(UTF_8)))
                .toArray(byte[][]::new);
        longestTitle =
                Stream.of(hashedTitles).mapToInt(title -> title.length).max().orElse(0);
        sortedTitles =
                DigestUtils.sha256(IntStream.of(order).mapToObj(titles::get).collect(Collectors.joining("\n")));
    }

    /** Every title is a locus. */
    public static Loci all(List<String> titles) {
        var all = new BitSet();
        all.set(0, titles.size());
        return new Loci(titles, all);
    }

    /** A line for each column: a plus or a minus for whether it fits, and its title. */
    @Override
    public byte[] pack() {
        return IntStream.range(0, titles.size())
                .mapToObj(column -> (fits(column) ? "+" : "-") + titles.get(column) + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
    }

    static Loci unpack(byte[] packed) {
        List<String> lines = new String(packed, UTF_8).lines().toList();
        var fitting = new BitSet();
        IntStream.range(0, lines.size())
                .forEach(i -> fitting.set(i, lines.get(i).charAt(0) == '+'));
        return new Loci(lines.stream().map(line -> line.substring(1)).toList(), fitting);
    }

    public List<String> titles() {
        return titles;
    }

    public boolean fits(int column) {
        return fitting.get(column);
    }

    /** How many columns fit. */
    public int size() {
        return fitting.cardinality();
    }

    /** The usable loci's names, as a panel spells them. Two that differ only in their common names keep those. */
    public List<String> names() {
        Map<String, List<String>> byName =
                fitting.stream().mapToObj(titles::get).collect(Collectors.groupingBy(LocusTitles::name));
        return byName.entrySet().stream()
                .flatMap(same -> (same.getValue().size() == 1 ? List.of(same.getKey()) : same.getValue()).stream())
                .toList();
    }

    /** The column of each of the panel's loci, or -1. */
    @SuppressWarnings("ReferenceEquality") // Comparing the loci would take as long as matching them.
    int[] columnsOn(LociPanel panel) {
        Match match = lastMatch;
        if (match == null || match.panel() != panel) {
            Map<String, Integer> columns = new HashMap<>();
            for (int column = 0; column < titles.size(); column++) {
                columns.merge(LocusTitles.name(titles.get(column)), column, (_, _) -> -1);
            }
            IntStream.range(0, titles.size()).forEach(column -> columns.put(titles.get(column), column));
            match = new Match(
                    panel,
                    panel.loci().stream()
                            .mapToInt(locus ->
                                    columns.getOrDefault(locus, columns.getOrDefault(LocusTitles.name(locus), -1)))
                            .toArray());
            lastMatch = match;
        }
        return match.columns();
    }
}
