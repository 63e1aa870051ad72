package org.blindstrand.engine.mpc.lattice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.run.Totals;

/**
 * What {@link LatticeSums} adds up for each pair. A table's rows are the proposer's symbols, and none of its entries is negative.
 *
 * @param <R> the type of a record
 */
public final class Summands<R> {
    private static final PairTable BOTH_CALLED = new PairTable(2, (a, b) -> a & b);

    private final Function<Role, List<Vectors<R>>> byEncryptor;

    /** Of a first total that is exact only up to a threshold: how many more bits it drops, and that threshold. */
    private final int shift;

    private final long exactUpTo;

    private Summands(Function<Role, List<Vectors<R>>> byEncryptor) {
        this(0, Long.MAX_VALUE, byEncryptor);
    }

    private Summands(int shift, long exactUpTo, Function<Role, List<Vectors<R>>> byEncryptor) {
        this.shift = shift;
        this.exactUpTo = exactUpTo;
        this.byEncryptor = byEncryptor;
    }

    /** Σₛ T[aₛ][bₛ] for each table, on records with a symbol's code for each site. */
    public static Summands<byte[]> dense(List<PairTable> tables, int sites) {
        return new Summands<>(encryptor -> tables.stream()
                .<Vectors<byte[]>>map(table -> new DenseVectors(table, encryptor, sites, 1, 0xFF))
                .toList());
    }

    /**
     * The same sums, with work for the hasher that follows the bound and not the sites.
     *
     * @param symbols as in {@link SparseRecord.Reference}
     * @param maxDifferences a public bound on the marks of both parties' records
     */
    public static Summands<SparseRecord> sparse(List<PairTable> tables, int sites, byte[] symbols, int maxDifferences) {
        return new Summands<>(encryptor -> tables.stream()
                .<Vectors<SparseRecord>>map(
                        table -> new SparseVectors(table, encryptor, sites, symbols, maxDifferences))
                .toList());
    }

    /**
     * For profiles with a little-endian word for each locus, whose lowest bit says that it has a call. The first total is the
     * distance if that is within the threshold. Otherwise it is above the threshold but
     * may be too low. The second total is the loci called in both.
     *
     * @param blocks a power of two from 8. More take fewer bytes for each encrypted profile, and more time for each hashed one.
     */
    public static Summands<byte[]> alleles(int loci, int threshold, int blocks, boolean countsSites) {
        AlleleHashing hashing = AlleleHashing.fewestCells(blocks, threshold)
                .orElseThrow(() -> new InvalidInputException(
                        "terms.reveal.threshold is too high for the method lattice",
                        "terms.method",
                        "This threshold is too high for lattice products. Choose another method."));
        return new Summands<>(hashing.shift(), threshold, encryptor -> {
            List<Vectors<byte[]>> totals = new ArrayList<>();
            totals.add(new AlleleVectors(loci, hashing, new byte[Prg.SEED_BYTES]));
            if (countsSites) {
                totals.add(new DenseVectors(BOTH_CALLED, encryptor, loci, Long.BYTES, 1));
            }
            return totals;
        });
    }

    Totals.Total describe(int total, long highest) {
        return total == 0
                ? new Totals.Total(highest >> shift, Modulus.GUARD_BITS + shift, Math.min(highest >> shift, exactUpTo))
                : new Totals.Total(highest, Modulus.GUARD_BITS);
    }

    List<Vectors<R>> vectors(Role encryptor) {
        return byEncryptor.apply(encryptor);
    }

    static void require(boolean fits, String fault) {
        if (!fits) {
            throw new IllegalArgumentException("a record " + fault);
        }
    }
}
