package org.blindstrand.engine.mpc.covert;

import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;
import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.security.SecureRandom;
import java.util.function.UnaryOperator;
import org.blindstrand.engine.mpc.crypto.DerivedRandom;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.blindstrand.engine.mpc.ot.CheckedOt;

/** The evaluator's side of one circuit's transfers. All of it follows from a seed, its input and the garbler's messages. */
final class Chooser {
    private final byte[] seed;
    private final Circuit circuit;
    private final SecureRandom random;
    private final BaseOt.Sender base;

    Chooser(byte[] seed, Circuit circuit) {
        this.seed = seed.clone();
        this.circuit = circuit;
        random = new DerivedRandom("covert choices", seed);
        base = new BaseOt.Sender(random);
    }

    byte[] seedCommitment() {
        return Sha256.of("blindstrand evaluator's seed", seed);
    }

    /** For the garbler's seed; or, in the circuit that will be evaluated, for its witness. */
    BaseOt.Receiver ask(byte[] offer, boolean forWitness) {
        return new BaseOt.Receiver(
                new DerivedRandom("covert seed transfer", seed), offer, new long[] {forWitness ? 1 : 0}, 1);
    }

    byte[] offer() {
        return base.offer();
    }

    /** Writes the corrections, and the labels after those of the garbler's inputs. Returns what answers the challenge. */
    UnaryOperator<byte[]> transfer(byte[] replies, byte[] bits, Wires inputs, byte[] corrections) {
        byte[] choices = new byte[circuit.inputs(GARBLER) + bits.length];
        System.arraycopy(bits, 0, choices, circuit.inputs(GARBLER), bits.length);
        return new CheckedOt.Receiver(random, base, replies)
                .extend(choices, wordsOf(inputs), circuit.inputs(GARBLER), bits.length, corrections);
    }
}
