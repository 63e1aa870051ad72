package org.blindstrand.engine.mpc.ot;

import java.security.SecureRandom;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Run;

/**
 * One party's end of a stream of correlated transfers, between parties that follow the protocol. For each, the sender gets a random
 * row q of two words, and the receiver q ⊕ b·Δ for its choice b. Both call {@link #prepare} and then {@link #choose} for each batch.
 */
public interface Transfers {

    /** In this step only the sender speaks. */
    default void prepare(long[] rows, int count) {}

    /** In this step only the receiver speaks. The sender's choices are ignored. */
    void choose(byte[] choices, long[] rows, int count);

    /** A sender's Δ. */
    static long[] newDelta(SecureRandom random) {
        return new long[] {random.nextLong() | 1, random.nextLong()};
    }

    enum Kind {
        /** {@link OtSender}: 16 bytes a transfer. */
        EXTENDED,

        /** {@link Ferret}: about two bits a transfer, after 2.3 MB. */
        SILENT;

        /** Sets up with the other party. Both must have the salt, which is new for each run. The lowest bit of Δ must be 1. */
        public Transfers sender(Run run, long[] delta, byte[] salt) {
            return this == SILENT
                    ? new SilentTransfers(run.link(), Ferret.sender(run.link(), run.random(), delta, salt), true)
                    : new OtSender(run.link(), run.random(), delta[0], delta[1]);
        }

        public Transfers receiver(Run run, byte[] salt) {
            return this == SILENT
                    ? new SilentTransfers(run.link(), Ferret.receiver(run.link(), run.random(), salt), false)
                    : new OtReceiver(run.link(), run.random());
        }

        public Cost setUpCost(Role sender) {
            return this == SILENT ? Ferret.setUpCost(sender) : BaseOt.cost(sender.other(), BaseOt.COUNT);
        }

        /** Of all batches together. */
        public Cost preparing(Role sender, long transfers) {
            return this == SILENT ? Ferret.cost(sender, transfers) : Cost.NOTHING;
        }

        /** Of one batch, with the round that it takes. */
        public Cost choosing(Role sender, int transfers) {
            Cost cost = this == SILENT
                    ? Cost.streamed(sender.other(), OtBlock.columnBytes(transfers))
                    : Cost.streamed(sender.other(), OtBlock.bytesFor(transfers))
                            .withSteps("extended-transfer", transfers);
            return cost.plus(Cost.ROUND);
        }
    }
}
