package org.blindstrand.engine.mpc.covert;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;
import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Predicate;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.DerivedRandom;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.garbling.FreeXorGates;
import org.blindstrand.engine.mpc.garbling.HalfGateGarbler;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.EnteredInputs;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;
import org.blindstrand.engine.mpc.ot.CheckedOt;

/**
 * The garbler's side of one of the circuits. All of it follows from a seed and the evaluator's messages, so whoever has the
 * seed can check it. Its stream is a salt, a commitment to both labels of each of the garbler's inputs, the gates, and the
 * outputs' colours if the evaluator is due them.
 */
final class Instance {
    static final int SALT_BYTES = 16;

    private final byte[] seed;
    private final Circuit circuit;
    private final long[] delta = new long[2];
    private final CheckedOt.Sender transfers;

    /** The labels for 0, the garbler's first. */
    private final Wires inputs;

    Instance(byte[] seed, Circuit circuit, byte[] offer) {
        this.seed = seed.clone();
        this.circuit = circuit;
        inputs = new WordWires(circuit.inputs(), 2);
        Prg labels = derived("input labels");
        labels.fill(delta, 2);
        delta[0] |= 1;
        labels.fill(wordsOf(inputs), 2 * circuit.inputs(GARBLER));
        transfers = new CheckedOt.Sender(new DerivedRandom("covert transfers", seed), delta, offer);
    }

    static long streamBytes(Circuit circuit) {
        long gates =
                Math.multiplyExact(2 * circuit.tally().ands() + circuit.tally().constants(), Labels.BYTES);
        return SALT_BYTES
                + 2L * Sha256.BYTES * circuit.inputs(GARBLER)
                + gates
                + (circuit.isDue(EVALUATOR) ? circuit.outputs() : 0);
    }

    static byte[] commitment(long low, long high) {
        return Sha256.of(
                "blindstrand input label",
                ByteBuffer.allocate(Labels.BYTES).putLong(low).putLong(high).array());
    }

    byte[] replies() {
        return transfers.replies();
    }

    byte[] challenge() {
        return derived("challenge").next(CheckedOt.CHALLENGE_BYTES);
    }

    /** Returns the test of the evaluator's proof. */
    Predicate<byte[]> transfer(byte[] corrections) {
        return transfers.extend(
                wordsOf(inputs), circuit.inputs(GARBLER), circuit.inputs(EVALUATOR), corrections, challenge());
    }

    long[] labelsFor(byte[] bits) {
        long[] labels = new long[2 * bits.length];
        Arrays.setAll(labels, i -> wordsOf(inputs)[i] ^ (delta[i % 2] & -bits[i / 2]));
        return labels;
    }

    /** Writes the same stream each time. Returns the outputs' labels for 0. */
    Wires garble(Link stream) {
        byte[] salt = derived("salt").next(SALT_BYTES);
        stream.send(salt);
        long[] zeros = wordsOf(inputs);
        for (int i = 0; i < circuit.inputs(GARBLER); i++) {
            // In the order of their colours, which says nothing of their values.
            for (int colour = 0; colour < 2; colour++) {
                long other = -((zeros[2 * i] ^ colour) & 1);
                stream.send(commitment(zeros[2 * i] ^ (delta[0] & other), zeros[2 * i + 1] ^ (delta[1] & other)));
            }
        }
        var entered = new EnteredInputs(inputs, circuit.inputs(GARBLER));
        var halfGates = new HalfGateGarbler(stream, delta, new TweakableHash(salt, Labels.LANES));
        Wires outputs = circuit.run(FreeXorGates.garbler(
                stream, derived("gates"), delta, halfGates, (owner, _, out, count) -> entered.next(owner, out, count)));
        for (int i = 0; i < circuit.outputs() && circuit.isDue(EVALUATOR); i++) {
            stream.send(new byte[] {(byte) (wordsOf(outputs)[2 * i] & 1)});
        }
        stream.flush();
        return outputs;
    }

    byte[] decode(Wires zeros, long[] labels) throws CheatingException {
        byte[] bits = new byte[circuit.outputs()];
        long forged = 0;
        for (int i = 0; i < labels.length; i++) {
            bits[i / 2] = (byte) ((labels[i & ~1] ^ wordsOf(zeros)[i & ~1]) & 1);
            forged |= labels[i] ^ wordsOf(zeros)[i] ^ (delta[i % 2] & -bits[i / 2]);
        }
        if (forged != 0) {
            throw new CheatingException("the other side returned an output label that the circuit does not have");
        }
        return bits;
    }

    private Prg derived(String purpose) {
        return new Prg(Sha256.of("blindstrand covert " + purpose, seed));
    }
}
