package org.blindstrand.engine.mpc.ot;

import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.Role;

/**
 * One party's end of a stream of correlated transfers, between parties that follow the protocol. For each, the sender gets a random
 * row q of two words, and the receiver q ⊕ b·Δ for its choice b. Both call {@link #prepare} and then {@link #choose} for each batch.
 */
public interface Transfers {
    /** The receiver has zeros. */
    long[] delta();

    /** In this step only the sender speaks. */
    void prepare(long[] rows, int count);

    /** In this step only the receiver speaks. The sender's choices are ignored. */
    void choose(byte[] choices, long[] rows, int count);

    enum Kind {
        /** {@link OtSender}: 16 bytes a transfer. */
        EXTENDED,

        /** {@link Ferret}: about two bits a transfer, after 2.3 MB. */
        SILENT;

        private static final double SECONDS_PER_EXTENDED = 12e-9;

        /** Sets up with the other party. Both must have the salt, which is new for each run. */
        public Transfers open(Run run, Role sender, byte[] salt) {
            boolean sends = run.role() == sender;
            if (this == EXTENDED) {
                return new ExtendedTransfers(run.link(), run.random(), sends);
            }
            Ferret ferret = sends ? Ferret.sender(run.link(), run.random(), salt) : Ferret.receiver(run.link(), run.random(), salt);
            return new SilentTransfers(run.link(), ferret, sends);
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
                    : Cost.streamed(sender.other(), OtBlock.bytesFor(transfers)).plus(Cost.ofWork(transfers * SECONDS_PER_EXTENDED, 0));
            return cost.plus(Cost.ROUND);
        }
    }
}
