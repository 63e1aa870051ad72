package org.blindstrand.engine.mpc.sharing;

import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.ot.Ferret;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.OpenedShares;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Secret sharing for parties that follow the protocol (Goldreich, Micali, Wigderson: How to Play any Mental Game, STOC 1987). A wire is
 * one bit on each side. XOR and inputs are free. An AND takes a triple and two bits each way (Beaver: Efficient Multiparty Protocols
 * Using Circuit Randomization, CRYPTO 1991), and each layer of ANDs takes half a round trip.
 */
public final class Sharing implements ResumableBackEnd {
    /** The most ANDs in a layer. Their triples and messages must fit in memory together. */
    public static final int WIDEST = 1 << 24;

    private static final int SALT_BYTES = 16;

    /** Its operands, its triple, both messages, and the registers around it. */
    private static final int HEAP_PER_AND_OF_A_LAYER = 6;

    @Override
    public SetUp setUp(Run run) {
        byte[] salt;
        if (run.role() == Role.PROPOSER) {
            salt = Prg.seededBy(run.random()).next(SALT_BYTES);
            run.link().send(salt);
        } else {
            salt = run.link().receive(SALT_BYTES);
        }
        var layers = new Layers(run, new TripleStream(run, salt));
        return new SetUp(new SharedBits(run.role(), layers), salt);
    }

    @Override
    public byte[] run(Circuit circuit, InputBits input, Run run) {
        return OpenedShares.run(setUp(run).gates(), circuit, input, run);
    }

    @Override
    public Cost setUpCost() {
        return Cost.sent(Role.PROPOSER, SALT_BYTES).plus(Ferret.setUpCost(Role.PROPOSER));
    }

    @Override
    public Cost cost(Tally tally) {
        long bytes = Layers.bytes(tally.ands(), tally.layers());
        return Ferret.cost(Role.PROPOSER, Math.multiplyExact(2, tally.ands()))
                .plus(Cost.ofBytes(bytes, bytes, Math.ceilDiv(tally.layers(), 2)))
                .withSteps("shared-and", tally.ands())
                .withSteps("shared-layer", tally.layers())
                .plus(Cost.ofHeap(tally.widest() * HEAP_PER_AND_OF_A_LAYER));
    }

    @Override
    public Cost cost(Circuit circuit) {
        return setUpCost().plus(cost(circuit.tally())).plus(OpenedShares.cost(circuit.recipients(), circuit.outputs()));
    }

    @Override
    public double wireBytes() {
        return 1.0 / Byte.SIZE;
    }

    @Override
    public int lanes() {
        return WIDEST;
    }
}
