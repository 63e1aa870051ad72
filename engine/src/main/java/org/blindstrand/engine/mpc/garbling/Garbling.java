package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.util.Objects;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.HalfGateHash;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.OpenedShares;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Yao's protocol for parties that follow it. Inputs enter as the circuit asks for them.
 *
 * @param threeHalves whether an AND is sent as {@link ThreeHalves}, which saves a fifth of a pair of half-gates' bytes for more work
 * @param kind of the transfers for the evaluator's inputs
 */
public record Garbling(boolean threeHalves, Transfers.Kind kind) implements ResumableBackEnd {
    /** In every garbled back end the proposer garbles, and the responder evaluates. */
    public static final Role GARBLER = Role.PROPOSER;

    public static final Role EVALUATOR = Role.RESPONDER;

    private static final int SALT_BYTES = 16;

    /** With half-gates, and transfers that are not silent. */
    public Garbling() {
        this(false, Transfers.Kind.EXTENDED);
    }

    @Override
    public SetUp setUp(Run run) {
        return run.role() == GARBLER ? garbler(run) : evaluator(run);
    }

    @Override
    public byte[] run(Circuit circuit, InputBits input, Run run) {
        return OpenedShares.run(setUp(run).gates(), circuit, input, run);
    }

    @Override
    public Cost setUpCost() {
        return Cost.sent(GARBLER, SALT_BYTES).plus(kind.setUpCost(GARBLER));
    }

    @Override
    public Cost cost(Tally tally) {
        boolean silent = kind == Transfers.Kind.SILENT;
        long labels = tally.ciphertexts() + tally.constants() + tally.inputs(GARBLER);
        long gateBytes = Math.multiplyExact(tally.ands(), threeHalves ? ThreeHalves.GATE_BYTES : 2 * Labels.BYTES);
        return Cost.ofBytes(
                        Math.addExact(gateBytes, Math.multiplyExact(labels, Labels.BYTES)),
                        silent ? tally.transfers() / Byte.SIZE : Math.multiplyExact(tally.transfers(), Labels.BYTES),
                        tally.transferCalls())
                .withSteps(threeHalves ? "three-halves-and" : "half-gates-and", tally.ands())
                .withSteps("label", labels + tally.transfers())
                .withSteps("looked-up-bit", silent ? tally.transfers() : 0)
                .plus(kind.preparing(GARBLER, tally.inputs(EVALUATOR)));
    }

    @Override
    public Cost cost(Circuit circuit) {
        return setUpCost()
                .plus(cost(circuit.tally()))
                .plus(OpenedShares.cost(circuit.recipients(), circuit.outputs()))
                .plus(Cost.ofHeap(circuit.tally().inputs() * INPUT_COPIES * Labels.BYTES));
    }

    @Override
    public double wireBytes() {
        return Labels.BYTES;
    }

    private SetUp garbler(Run run) {
        Link link = run.link();
        byte[] salt = Prg.seededBy(run.random()).next(SALT_BYTES);
        long[] offset = Transfers.newDelta(run.random());
        Prg random = Prg.seededBy(run.random());
        link.send(salt);
        Transfers transfers = kind.sender(run, offset, salt);
        var halfGates = new HalfGateGarbler(link, offset, new HalfGateHash(salt, Labels.LANES));
        var numbers = new NumberGarbler(link, random, salt, Offsets.ofBits(offset[0], offset[1]));
        FreeXorGates.Inputs inputs = (owner, bits, out, count) -> {
            long[] labels = wordsOf(out);
            if (owner == EVALUATOR) {
                transfers.prepare(labels, count);
                transfers.choose(new byte[0], labels, count);
                return;
            }
            byte[] own = Objects.requireNonNull(bits);
            Labels.sendRandom(link, random, labels, count);
            for (int i = 0; i < 2 * count; i++) {
                labels[i] ^= offset[i % 2] & -own[i / 2];
            }
        };
        TweakableHash hash = leanHash(salt);
        AndScheme ands = threeHalves ? new ThreeHalvesGarbler(link, random, offset, hash) : halfGates;
        return new SetUp(
                FreeXorGates.garbler(link, random, offset, ands, inputs)
                        .with(halfGates, numbers, new ShortHalfGates(link, offset, hash, inputs)),
                salt);
    }

    private SetUp evaluator(Run run) {
        Link link = run.link();
        byte[] salt = link.receive(SALT_BYTES);
        Transfers transfers = kind.receiver(run, salt);
        var halfGates = new HalfGateEvaluator(link, new HalfGateHash(salt, Labels.LANES));
        FreeXorGates.Inputs inputs = (owner, bits, out, count) -> {
            if (owner == EVALUATOR) {
                transfers.prepare(wordsOf(out), count);
                transfers.choose(Objects.requireNonNull(bits), wordsOf(out), count);
            } else {
                link.receiveWords(wordsOf(out), 0, 2 * count);
            }
        };
        TweakableHash hash = leanHash(salt);
        AndScheme ands = threeHalves ? new ThreeHalvesEvaluator(link, hash) : halfGates;
        return new SetUp(
                FreeXorGates.evaluator(link, ands, inputs)
                        .with(
                                halfGates,
                                new NumberEvaluator(link, salt),
                                new ShortHalfGates(link, new long[2], hash, inputs)),
                salt);
    }

    /** Three-halves and look-ups take their tweaks from one counter. */
    static TweakableHash leanHash(byte[] salt) {
        return new TweakableHash(Sha256.of("blindstrand lean gates", salt), Labels.LANES);
    }
}
