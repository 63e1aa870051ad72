package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Masks.equal;
import static org.blindstrand.engine.mpc.lattice.Masks.less;
import static org.blindstrand.engine.mpc.lattice.Masks.select;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.jspecify.annotations.Nullable;

/**
 * Σₛ T[aₛ][bₛ] for genomes near a reference. The encryptor adds up its total against the reference by itself. For each site it has a
 * feature for what each other known class would add. A last feature is the running sum of what unknown sites would add, up to that site.
 * So a difference takes one term, and a run of any length two. Every record takes the bound's number of steps, with two terms each.
 */
final class SparseVectors implements Vectors<SparseRecord> {
    private final PairTable table;
    private final Role encryptor;
    private final SymbolClasses classes;
    private final int length;
    private final int unknown;
    private final int bound;
    private final int width;

    /** By the reference's class and the record's. The unknown class has the running sum. */
    private final int[][] featureOf;

    private byte @Nullable [] checkedReference;

    /** Moves the padding about, so that the cache serves it no better than real terms. It is no secret. */
    private int jitter;

    SparseVectors(PairTable table, Role encryptor, int length, int unknown, int maxDifferences) {
        this.table = table;
        this.encryptor = encryptor;
        this.length = length;
        this.unknown = unknown;
        classes = new SymbolClasses(table, encryptor);
        bound = Math.min(maxDifferences, length);
        width = Math.max(1, classes.count() - 1);
        featureOf = new int[classes.count()][classes.count()];
        for (int base = 0; base < classes.count(); base++) {
            for (int own = 0, next = 0; own < classes.count(); own++) {
                featureOf[base][own] = own == base || own == classes.of(unknown) ? width - 1 : next++;
            }
        }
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
        boolean onlyDifferences = IntStream.range(0, table.symbols())
                .allMatch(a -> table.entry(a, a) == 0 && table.entry(a, unknown) == 0 && table.entry(unknown, a) == 0);
        return (onlyDifferences ? Math.min(length, 2L * bound) : length)
                * table.range().high();
    }

    @Override
    public int termCount(int sites) {
        return 2 * bound;
    }

    @Override
    public boolean isDivisible() {
        return false;
    }

    @Override
    public Vectors<SparseRecord> keyed(byte[] key) {
        return new SparseVectors(table, encryptor, length, unknown, bound);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // One pass over the reference serves all the records that share its array.
    public void check(SparseRecord record) {
        if (record.reference != checkedReference) {
            Summands.require(checkedReference == null && record.reference.length == length, "has another reference");
            for (byte base : record.reference) {
                boolean known = classes.count() == 1 || classes.of(Byte.toUnsignedInt(base)) != classes.of(unknown);
                Summands.require(known, "has a reference with an unknown site");
            }
            checkedReference = record.reference;
        }
        Summands.require(record.differences() <= bound, "has more differences than the terms allow");
        int faults = 0;
        for (int step = 0, sites = 0, runs = 0, reached = 0; step < bound; step++) {
            int real = less(step, record.differences());
            int isRun = less(record.runStart(runs), record.site(sites));
            int start = select(isRun, record.runStart(runs), record.site(sites));
            int end = select(isRun, record.runEnd(runs), start + 1);
            faults |= real & (less(start, reached) | ~less(start, end) | less(length, end));
            faults |= ~less(record.symbol(sites), table.symbols());
            reached = end;
            runs -= isRun;
            sites -= ~isRun;
        }
        Summands.require(faults == 0, "has sites or runs out of order, or a symbol or site out of range");
    }

    /** Its differences are all runs, each of which reads two rows. */
    @Override
    public SparseRecord decoy(SparseRecord like, Prg random) {
        long[] words = new long[2 * bound];
        random.fill(words, words.length);
        int[] edges = Arrays.stream(words)
                .mapToInt(word -> Math.floorMod(word, length + 1))
                .sorted()
                .distinct()
                .toArray();
        return new SparseRecord(like.reference, new int[0], new byte[0], Arrays.copyOf(edges, edges.length / 2 * 2));
    }

    @Override
    public long features(SparseRecord record, int from, int to, int[] features) {
        long own = 0;
        int running = 0;
        int unknownClass = classes.of(unknown);
        for (int site = 0, sites = 0, runs = 0; site < length; site++) {
            int base = Byte.toUnsignedInt(record.reference[site]);
            int differs = equal(site, record.site(sites));
            int inRun = ~less(site, record.runStart(runs));
            int[] entries = classes.entries(select(inRun, unknown, select(differs, record.symbol(sites), base)));
            sites -= differs;
            runs -= inRun & equal(site + 1, record.runEnd(runs));

            int baseClass = classes.of(base);
            int[] places = featureOf[baseClass];
            for (int other = 0; other < entries.length; other++) {
                features[site * width + places[other]] = entries[other] - entries[baseClass];
            }
            features[site * width + width - 1] = running;
            running += entries[unknownClass] - entries[baseClass];
            own += entries[baseClass];
        }
        features[length * width + width - 1] = running;
        return own;
    }

    /** The steps move along the genome at an even pace. Each takes the next difference or run that is due, or else is padding. */
    @Override
    public void terms(SparseRecord record, int from, int to, Weights terms) {
        int unknownClass = classes.of(unknown);
        long pace = ((long) length << Integer.SIZE) / Math.max(1, bound);
        for (int step = 0, sites = 0, runs = 0; step < bound; step++) {
            jitter += 0x9E3779B9;
            long within = (pace >>> Integer.SIZE) * Integer.toUnsignedLong(jitter);
            int due = (int) ((step * pace + within) >>> Integer.SIZE);
            int site = record.site(sites);
            int runStart = record.runStart(runs);
            int runIsNext = less(runStart, site);
            int next = select(runIsNext, runStart, site);
            int real = ~less(due, next) | ~less(record.differences() - sites - runs, bound - step);
            int isRun = real & runIsNext;
            int start = select(real, next, due);
            int end = select(isRun, record.runEnd(runs), start + 1);

            int base = classes.of(Byte.toUnsignedInt(record.reference[start]));
            int own = select(isRun, unknownClass, classes.of(record.symbol(sites)));
            int counts = real & ~equal(own, base);
            int isUnknown = equal(own, unknownClass);
            terms.add(start * width + featureOf[base][own], counts & (isUnknown | 1));
            terms.add(end * width + width - 1, counts & isUnknown & 1);
            runs -= isRun;
            sites -= real & ~isRun;
        }
    }
}
