package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.SparseRecord.RUN_END;
import static org.blindstrand.engine.mpc.lattice.SparseRecord.RUN_START;
import static org.blindstrand.engine.mpc.lattice.SparseRecord.UNKNOWN;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.jspecify.annotations.Nullable;

/**
 * Σₛ T[aₛ][bₛ] for genomes near a reference. The encryptor adds up its total against the reference by itself. For each site it has a
 * feature for what each other base would add, unless the table treats all alike. Its first feature is the running sum of what unknown sites would add, up to that site.
 * So each mark of a {@link SparseRecord} is one term.
 */
final class SparseVectors implements Vectors<SparseRecord> {
    private final PairTable table;
    private final Role encryptor;
    private final int length;
    private final byte[] symbols;
    private final int bound;
    private final int width;

    /** By the encryptor's symbol, and the hasher's place among the symbols. */
    private final int[][] entries;

    /** By a mark's kind. */
    private final int[] markFeatures;

    private final int[] markWeights;

    private SparseRecord.@Nullable Reference checkedReference;

    SparseVectors(PairTable table, Role encryptor, int length, byte[] symbols, int bound) {
        this.table = table;
        this.encryptor = encryptor;
        this.length = length;
        this.symbols = symbols;
        this.bound = bound;
        var classes = new SymbolClasses(table, encryptor);
        entries = new int[table.symbols()][symbols.length];
        for (int own = 0; own < entries.length; own++) {
            for (int other = 0; other < symbols.length; other++) {
                entries[own][other] = classes.entries(own)[classes.of(symbols[other])];
            }
        }
        boolean basesAreAlike =
                IntStream.range(0, UNKNOWN).allMatch(base -> classes.of(symbols[base]) == classes.of(symbols[0]));
        width = basesAreAlike ? 1 : 4;
        markFeatures = new int[RUN_END + 1];
        markWeights = new int[RUN_END + 1];
        for (int change = 1; change < width; change++) {
            markFeatures[change] = change;
            markWeights[change] = 1;
        }
        markWeights[RUN_START] = -1;
        markWeights[RUN_END] = 1;
    }

    /** One more than the reference has, for the running sum at its end. */
    @Override
    public int sites() {
        return length + 1;
    }

    @Override
    public int featuresPerSite() {
        return width;
    }

    /** If neither equal nor unknown symbols count, only the two records' differences can. */
    @Override
    public long highest() {
        int unknown = symbols[UNKNOWN];
        boolean onlyDifferences = IntStream.range(0, table.symbols())
                .allMatch(a -> table.entry(a, a) == 0 && table.entry(a, unknown) == 0 && table.entry(unknown, a) == 0);
        return (onlyDifferences ? Math.min(length, 2L * bound) : length)
                * table.range().high();
    }

    @Override
    public int termCount(int sites) {
        return SparseRecord.size(length, bound);
    }

    @Override
    public boolean isDivisible() {
        return false;
    }

    @Override
    public Vectors<SparseRecord> keyed(byte[] key) {
        return new SparseVectors(table, encryptor, length, symbols, bound);
    }

    @Override
    public void check(SparseRecord record) {
        SparseRecord.Reference reference = record.reference;
        checkedReference = checkedReference == null ? reference : checkedReference;
        Summands.require(
                reference.equals(checkedReference)
                        && reference.bases().length == length
                        && Arrays.equals(reference.symbols(), symbols),
                "has another reference");
        Summands.require(record.marks.length == termCount(length), "has another bound than the terms");
    }

    @Override
    public SparseRecord decoy(SparseRecord like, Prg random) {
        long[] words = new long[Math.min(bound, length)];
        random.fill(words, words.length);
        int[] sites = Arrays.stream(words)
                .mapToInt(word -> Math.floorMod(word, length))
                .sorted()
                .distinct()
                .toArray();
        byte[] bases = random.next(sites.length);
        for (int i = 0; i < bases.length; i++) {
            bases[i] &= RUN_START - 1;
        }
        return new SparseRecord(like.reference, sites, bases, new int[0], bound);
    }

    @Override
    public long features(SparseRecord record, int from, int to, int[] features) {
        byte[] reference = record.reference.bases();
        byte[] codes = record.dense();
        long own = 0;
        int running = 0;
        for (int site = 0; site < length; site++) {
            int[] against = entries[Byte.toUnsignedInt(codes[site])];
            int base = reference[site];
            features[site * width] = running;
            for (int change = 1; change < width; change++) {
                features[site * width + change] = against[base ^ change] - against[base];
            }
            running += against[UNKNOWN] - against[base];
            own += against[base];
        }
        features[length * width] = running;
        return own;
    }

    @Override
    public void terms(SparseRecord record, int from, int to, Weights terms) {
        int site = 0;
        for (char mark : record.marks) {
            site += SparseRecord.gap(mark);
            int kind = SparseRecord.kind(mark);
            terms.add(site * width + markFeatures[kind], markWeights[kind]);
        }
    }
}
