package org.blindstrand.engine.mpc.products;

import java.util.Arrays;
import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Totals;

/**
 * Σₛ T[aₛ][bₛ] for a public table T and every pair of the two parties' records, with no gate for each site (Gilboa: Two Party RSA Key
 * Generation, CRYPTO 1999; Bringer, Chabanne, Favre, Patey, Schneider, Zohner: GSHADE, IH&amp;MMSec 2014). Each party ends with additive
 * shares of the sums. It is secure between parties that follow it.
 *
 * @param tables their rows are the proposer's symbols, and no entry is negative
 * @param laneBits the bits that a pair takes in each transfer, for a table of 0 and 1
 */
public record TableSums(List<PairTable> tables, int rows, int columns, int sites, int laneBits, Transfers.Kind kind)
        implements Totals<byte[]> {
    private static final int SALT_BYTES = 16;

    @Override
    public Shares shares(Run run, List<byte[]> own) {
        byte[] salt;
        if (run.role() == Role.PROPOSER) {
            salt = Prg.seededBy(run.random()).next(SALT_BYTES);
            run.link().send(salt);
        } else {
            salt = run.link().receive(SALT_BYTES);
        }
        long[] delta = Transfers.newDelta(run.random());
        Transfers transfers = run.role() == sender() ? kind.sender(run, delta, salt) : kind.receiver(run, salt);
        var hash = new TweakableHash(Sha256.of("blindstrand products", salt), ProductRun.BATCH);
        long[][] shares = tables.stream()
                .map(table -> new ProductRun(shape(table), run, transfers, delta, hash, own).shares())
                .toArray(long[][]::new);
        return (total, first, count) -> Arrays.copyOfRange(shares[total], first, first + count);
    }

    @Override
    public List<Total> totals() {
        return tables.stream()
                .map(table -> new Total(sites * table.range().high(), 0))
                .toList();
    }

    @Override
    public long sharesHeap() {
        return (long) tables.size() * rows * columns * Long.BYTES;
    }

    @Override
    public Cost cost() {
        Cost cost = Cost.sent(Role.PROPOSER, SALT_BYTES).plus(kind.setUpCost(sender()));
        long transfers = 0;
        for (PairTable table : tables) {
            cost = cost.plus(shape(table).cost(kind));
            transfers += shape(table).allTransfers();
        }
        return cost.plus(kind.preparing(sender(), transfers));
    }

    /** One transfer serves all the sender's records, so the side with more of them sends. */
    private Role sender() {
        return rows >= columns ? Role.PROPOSER : Role.RESPONDER;
    }

    private Shape shape(PairTable table) {
        return new Shape(table, sender(), Math.min(rows, columns), Math.max(rows, columns), sites, laneBits);
    }
}
