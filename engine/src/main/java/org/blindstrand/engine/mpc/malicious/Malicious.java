package org.blindstrand.engine.mpc.malicious;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.OpenedShares;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Security against a party that departs from the protocol in any way, with a statistical error under 2⁻⁴⁰ (Wang, Ranellucci,
 * Katz: Authenticated Garbling and Efficient Maliciously Secure Two-Party Computation, CCS 2017). Every wire has a mask that
 * the parties share and authenticate. Wires carry over from one {@link Batch} to the next, under the same Δs.
 */
public final class Malicious implements BackEnd {

    private static final long SHARE_BYTES = 2 * Labels.BYTES + 1;

    @Override
    public byte[] run(Circuit circuit, InputBits input, Run run) throws CheatingException {
        return new AuthenticatedRun(new Dealer(run.role(), run.link(), run.random()), circuit)
                .run(input.next(circuit.inputs(run.role())));
    }

    @Override
    public Cost cost(Circuit circuit) {
        Cost cost = Dealer.SET_UP_COST
                .plus(Simultaneous.TOSS_COST)
                .plus(Dealer.drawCost(circuit.inputs()))
                .plus(Cost.sent(GARBLER, (circuit.inputs() + circuit.tally().constants()) * Labels.BYTES))
                .plus(OpenedShares.cost(circuit.recipients(), Opening.bytes(circuit.outputs())))
                .plus(Cost.sent(EVALUATOR, circuit.isDue(GARBLER) ? Opening.bytes(circuit.outputs()) : 0));
        for (Role owner : Role.values()) {
            cost = cost.plus(Cost.sent(owner.other(), Opening.bytes(circuit.inputs(owner))))
                    .plus(Cost.sent(owner, Shares.packedBytes(circuit.inputs(owner))));
        }
        for (long left = circuit.tally().ands(); left > 0; ) {
            Batch batch = Batch.next(left);
            long alike = left / batch.gates();
            cost = cost.plus(Supply.cost(batch)
                    .plus(Cost.sent(GARBLER, (long) batch.gates() * LabelGates.AND_BYTES))
                    .times(alike));
            left -= alike * batch.gates();
        }
        Batch largest = Batch.next(circuit.tally().ands());
        long heap = SHARE_BYTES * (3L * largest.leaky() + 5L * largest.gates() / 2)
                + (SHARE_BYTES + (long) ((1 + INPUT_COPIES) * wireBytes())) * circuit.inputs();
        return cost.withSteps("authenticated-and", circuit.tally().ands()).plus(Cost.ofHeap(heap));
    }

    /** A label and a mask. */
    @Override
    public double wireBytes() {
        return Labels.BYTES + MaskGates.WORDS * Long.BYTES;
    }

    @Override
    public boolean holdsInputs() {
        return true;
    }
}
