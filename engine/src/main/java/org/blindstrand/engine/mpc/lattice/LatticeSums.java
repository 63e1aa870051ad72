package org.blindstrand.engine.mpc.lattice;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Totals;

/**
 * Shares of every pair's totals, from messages for each record and none for a pair (Abram, Roy, Scholl: Succinct Homomorphic Secret
 * Sharing, Eurocrypt 2024, over a ring and with the rounding left to a circuit). The <em>encryptor</em> sends its records under ring-LWE,
 * and the <em>hasher</em> one polynomial for each of its own. Each total has its own modulus, features and secrets. It is secure between
 * parties that follow it.
 *
 * @param <R> the type of a record
 */
public final class LatticeSums<R> implements Totals<R> {
    private final Summands<R> summands;
    private final Role encryptor;
    private final int rows;
    private final int columns;
    private final List<Vectors<R>> vectors;
    private final List<Layout> layouts;

    /**
     * @param rows the proposer's records, at least one
     * @param encryptor best the party with fewer records
     * @param comparisonTotals the totals of all pairs in all tiles, of which any is wrong with a chance under 2⁻⁴⁰
     * @throws InvalidInputException if the records are too long for a safe modulus, or the tile too large
     */
    public LatticeSums(Summands<R> summands, int rows, int columns, Role encryptor, long comparisonTotals) {
        if (rows < 1 || columns < 1 || (long) rows * columns > 1 << 30) {
            throw new InvalidInputException("a tile of the lattice method has from 1 to 2^30 pairs");
        }
        this.encryptor = encryptor;
        this.rows = rows;
        this.columns = columns;
        this.summands = summands;
        vectors = summands.vectors(encryptor);
        layouts = vectors.stream()
                .map(total -> new Layout(total, records(encryptor), records(encryptor.other()), comparisonTotals))
                .toList();
    }

    @Override
    public List<Total> totals() {
        return IntStream.range(0, count())
                .mapToObj(total ->
                        summands.describe(total, layouts.get(total).range.high()))
                .toList();
    }

    /** Each party speaks once for each total. They mostly work in turn, so the steps of both count. */
    @Override
    public Cost cost() {
        long heap = Stream.of(Role.values())
                .flatMap(this::efforts)
                .mapToLong(Effort::heap)
                .max()
                .orElseThrow();
        Cost cost = Cost.ofBytes(bytesFrom(Role.PROPOSER), bytesFrom(Role.RESPONDER), count())
                .plus(Cost.ofHeap(sharesHeap() + heap));
        for (Effort effort : Stream.of(Role.values()).flatMap(this::efforts).toList()) {
            for (Map.Entry<LatticeStep, Long> steps : effort.work().entrySet()) {
                cost = cost.withSteps("lattice-" + steps.getKey().name().toLowerCase(Locale.ROOT), steps.getValue());
            }
        }
        return cost;
    }

    @Override
    public long sharesHeap() {
        return (long) rows * columns * count() * Integer.BYTES;
    }

    private int count() {
        return layouts.size();
    }

    private long bytesFrom(Role role) {
        return (role == encryptor ? Prg.SEED_BYTES : 0)
                + efforts(role).mapToLong(Effort::bytesSent).sum();
    }

    /**
     * Each party passes its own records, which are read several times.
     *
     * @throws IllegalArgumentException before anything is sent, if they are not as planned
     */
    @Override
    public Shares shares(Run run, List<R> own) {
        Summands.require(own.size() == records(run.role()), "is missing, or one too many");
        for (Vectors<R> total : vectors) {
            own.forEach(total.keyed(new byte[Prg.SEED_BYTES])::check);
        }
        byte[] nonce = exchangeNonce(run);
        var noise = new Noise(run.random());
        int[][] shares = new int[count()][];
        for (int total = 0; total < count(); total++) {
            byte[] seed = seed(run.digest(), nonce, total);
            Vectors<R> keyed = vectors.get(total).keyed(Sha256.of("blindstrand lattice key", seed));
            var product = new Product<>(run, layouts.get(total), keyed, own, seed, encryptor == Role.PROPOSER);
            shares[total] = run.role() == encryptor
                    ? new Encryptor<>(product, noise).shares()
                    : new Hasher<>(product, noise).shares();
        }
        return (total, firstPair, count) -> Arrays.stream(shares[total], firstPair, firstPair + count)
                .asLongStream()
                .toArray();
    }

    Layout layout(int total) {
        return layouts.get(total);
    }

    /** Of all that is public and random in one total of one run. */
    static byte[] seed(byte[] digest, byte[] nonce, int total) {
        return Sha256.of("blindstrand lattice total " + total, digest, nonce);
    }

    /** Every run has new polynomials, so no work against one set of them pays off twice. */
    private byte[] exchangeNonce(Run run) {
        if (run.role() != encryptor) {
            return run.link().receive(Prg.SEED_BYTES);
        }
        byte[] nonce = new byte[Prg.SEED_BYTES];
        run.random().nextBytes(nonce);
        run.link().send(nonce);
        return nonce;
    }

    private int records(Role role) {
        return role == Role.PROPOSER ? rows : columns;
    }

    private Stream<Effort> efforts(Role role) {
        return layouts.stream().map(role == encryptor ? Effort::ofEncryptor : Effort::ofHasher);
    }
}
