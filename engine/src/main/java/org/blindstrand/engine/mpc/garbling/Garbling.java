package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.security.SecureRandom;
import java.util.Objects;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.HalfGateHash;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.blindstrand.engine.mpc.ot.OtReceiver;
import org.blindstrand.engine.mpc.ot.OtSender;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.OpenedShares;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;

/** Yao's protocol for parties that follow it, with half-gates. Inputs enter as the circuit asks for them. */
public final class Garbling implements ResumableBackEnd {
    /** In every garbled back end the proposer garbles, and the responder evaluates. */
    public static final Role GARBLER = Role.PROPOSER;

    public static final Role EVALUATOR = Role.RESPONDER;

    private static final int SALT_BYTES = 16;
    private static final double SECONDS_PER_LABEL = 17e-9;

    @Override
    public SetUp setUp(Run run) {
        return run.role() == GARBLER ? garbler(run.link(), run.random()) : evaluator(run.link(), run.random());
    }

    @Override
    public byte[] run(Circuit circuit, InputBits input, Run run) {
        return OpenedShares.run(setUp(run).gates(), circuit, input, run);
    }

    @Override
    public Cost setUpCost() {
        return Cost.sent(GARBLER, SALT_BYTES).plus(BaseOt.cost(EVALUATOR, BaseOt.COUNT));
    }

    @Override
    public Cost cost(Tally tally) {
        long labels = Math.addExact(
                Math.multiplyExact(2, tally.ands()), tally.ciphertexts() + tally.constants() + tally.inputs(GARBLER));
        return new Cost(
                Math.multiplyExact(labels, Labels.BYTES),
                Math.multiplyExact(tally.transfers(), Labels.BYTES),
                tally.transferCalls(),
                SECONDS_PER_LABEL * (labels + tally.transfers()),
                0);
    }

    @Override
    public Cost cost(Circuit circuit) {
        return setUpCost()
                .plus(cost(circuit.tally()))
                .plus(OpenedShares.cost(circuit.recipients(), circuit.outputs()))
                .plus(Cost.ofWork(0, circuit.tally().inputs() * INPUT_COPIES * Labels.BYTES));
    }

    @Override
    public double wireBytes() {
        return Labels.BYTES;
    }

    private static SetUp garbler(Link link, SecureRandom secureRandom) {
        byte[] salt = Prg.seededBy(secureRandom).next(SALT_BYTES);
        long[] offset = {secureRandom.nextLong() | 1, secureRandom.nextLong()};
        Prg random = Prg.seededBy(secureRandom);
        link.send(salt);
        var transfers = new OtSender(link, secureRandom, offset[0], offset[1]);
        var halfGates = new HalfGateGarbler(link, offset, new HalfGateHash(salt, Labels.LANES));
        var numbers = new NumberGarbler(link, random, salt, Offsets.ofBits(offset[0], offset[1]));
        FreeXorGates.Inputs inputs = (owner, bits, out, count) -> {
            long[] labels = wordsOf(out);
            if (owner == EVALUATOR) {
                transfers.extend(labels, count);
                return;
            }
            byte[] own = Objects.requireNonNull(bits);
            Labels.sendRandom(link, random, labels, count);
            for (int i = 0; i < 2 * count; i++) {
                labels[i] ^= offset[i % 2] & -own[i / 2];
            }
        };
        return new SetUp(
                FreeXorGates.garbler(link, random, offset, halfGates, inputs).with(halfGates, numbers), salt);
    }

    private static SetUp evaluator(Link link, SecureRandom secureRandom) {
        byte[] salt = link.receive(SALT_BYTES);
        var transfers = new OtReceiver(link, secureRandom);
        var halfGates = new HalfGateEvaluator(link, new HalfGateHash(salt, Labels.LANES));
        FreeXorGates.Inputs inputs = (owner, bits, out, count) -> {
            if (owner == EVALUATOR) {
                transfers.extend(Objects.requireNonNull(bits), wordsOf(out), count);
            } else {
                link.receiveWords(wordsOf(out), 0, 2 * count);
            }
        };
        return new SetUp(
                FreeXorGates.evaluator(link, halfGates, inputs).with(halfGates, new NumberEvaluator(link, salt)), salt);
    }
}
