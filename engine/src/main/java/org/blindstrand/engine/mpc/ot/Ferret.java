package org.blindstrand.engine.mpc.ot;

import java.security.SecureRandom;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.run.Cost;
import org.jspecify.annotations.Nullable;

/**
 * One party's end of silent correlated transfers with random choices (Yang, Weng, Lan, Zhang, Wang: Ferret: Fast Extension for
 * Correlated OT with Small Communication, CCS 2020). It is secure between parties that follow it, if learning parity with regular
 * noise is hard.
 *
 * <p>The sender's row q has a lowest bit of 0, and Δ one of 1. The receiver's row is q ⊕ b·Δ, so its lowest bit is its choice. An
 * iteration stretches some rows, its secret, to many. It comes in slices, so that only the secret is held. Each slice leaves a few of
 * its rows for the next iteration's secret.
 */
public final class Ferret {
    // One of emp-ot 1.0's sets, taken whole. Attacks have improved since the paper's own.
    static final int TREES = 1170;
    static final int SECRET_BITS = 17;
    static final int DEPTH = 11;

    static final int TREES_PER_SLICE = 18;

    /** The transfers that one slice gives. */
    public static final int SLICE = 34_560;

    /** What the sender sends for a slice. The receiver sends nothing. */
    public static final int MESSAGE_WORDS = 2 * TREES_PER_SLICE * DEPTH;

    private static final int SLICES = TREES / TREES_PER_SLICE;
    private static final int SECRET = 1 << SECRET_BITS;
    private static final int SEEDS = SECRET + TREES * DEPTH;
    private static final int KEPT = Math.ceilDiv(SEEDS, SLICES);

    private static final long HEAP = 8 << 20;

    private final long[] delta;
    private final PuncturedTrees trees;
    private final SparseCode code;

    /** The rows that the next iteration stands on: its secret, and then one for each level of each tree. */
    private final long[] seeds = new long[2 * KEPT * SLICES];

    private final long[] levels = new long[2 * TREES * DEPTH];
    private final long[] rows = new long[2 * (TREES_PER_SLICE << DEPTH)];
    private int slice;

    private Ferret(long[] delta, @Nullable Prg roots, byte[] salt) {
        this.delta = delta;
        trees = new PuncturedTrees(delta, roots, salt);
        code = new SparseCode(salt);
    }

    /** Makes the first iteration's seeds with the other party. Both must have the salt, which is new for each run. */
    public static Ferret sender(Link link, SecureRandom random, long[] delta, byte[] salt) {
        var ferret = new Ferret(delta, Prg.seededBy(random), salt);
        new OtSender(link, random, delta[0], delta[1]).extend(ferret.seeds, SEEDS);
        return ferret.withChoices(new byte[SEEDS]);
    }

    public static Ferret receiver(Link link, SecureRandom random, byte[] salt) {
        byte[] choices = Prg.seededBy(random).next(SEEDS);
        for (int i = 0; i < SEEDS; i++) {
            choices[i] &= 1;
        }
        var ferret = new Ferret(new long[2], null, salt);
        new OtReceiver(link, random).choose(choices, ferret.seeds, SEEDS);
        return ferret.withChoices(choices);
    }

    public static Cost setUpCost(Role sender) {
        return Transfers.Kind.EXTENDED
                .setUpCost(sender)
                .plus(Transfers.Kind.EXTENDED.choosing(sender, SEEDS))
                .plus(Cost.ofHeap(HEAP));
    }

    /** Of the slices that hold so many transfers. */
    public static Cost cost(Role sender, long transfers) {
        return Cost.streamed(sender, MESSAGE_WORDS * Long.BYTES)
                .withSteps("silent-transfer", SLICE)
                .times(Math.ceilDiv(transfers, SLICE));
    }

    /** The receiver has zeros. */
    public long[] delta() {
        return delta.clone();
    }

    /**
     * Gives the next {@link #SLICE} rows, two words each, which stand until the next call. The sender fills the message in, and the
     * receiver reads it.
     */
    public long[] next(long[] message) {
        if (slice == 0) {
            code.begin(seeds);
            System.arraycopy(seeds, 2 * SECRET, levels, 0, levels.length);
        }
        trees.grow(levels, slice * MESSAGE_WORDS, message, rows);
        code.addTo(rows);
        System.arraycopy(rows, 2 * SLICE, seeds, 2 * KEPT * slice, 2 * KEPT);
        slice = (slice + 1) % SLICES;
        return rows;
    }

    private Ferret withChoices(byte[] choices) {
        for (int i = 0; i < SEEDS; i++) {
            seeds[2 * i] = (seeds[2 * i] & ~1L) | choices[i];
        }
        return this;
    }
}
