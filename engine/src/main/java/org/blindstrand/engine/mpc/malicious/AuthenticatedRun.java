package org.blindstrand.engine.mpc.malicious;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;
import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.security.MessageDigest;
import java.util.List;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.EnteredInputs;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;

/** One party's run of {@link Malicious}. */
record AuthenticatedRun(Dealer dealer, Circuit circuit) {

    byte[] run(byte[] input) throws CheatingException {
        byte[] salt = dealer.both.toss();
        Shares drawn = new Shares(circuit.inputs());
        dealer.draw(drawn, drawn.bits.length);
        Wires masks = MaskGates.wiresOf(drawn);
        var inputs = new EnteredInputs(enter(masks, input), circuit.inputs(GARBLER));
        try (var supply = new Supply(dealer, circuit, masks, salt)) {
            Wires labels = circuit.run(new LabelGates(dealer, supply, inputs, salt));
            return reveal(wordsOf(labels), supply.outputMasks());
        }
    }

    /** An input's owner learns its mask, and announces its masked value. */
    private Wires enter(Wires masks, byte[] input) throws CheatingException {
        byte[][] masked = new byte[2][];
        for (Role owner : Role.values()) {
            int which = owner == GARBLER ? 0 : 1;
            int count = circuit.inputs(owner);
            byte[] own = MaskGates.open(dealer, masks, which * circuit.inputs(GARBLER), count, owner);
            if (owner == dealer.role) {
                for (int i = 0; i < count; i++) {
                    own[i] ^= input[i];
                }
                masked[which] = Shares.pack(own, count);
                dealer.link.send(masked[which]);
            } else {
                masked[which] = dealer.link.receive(Shares.packedBytes(count));
            }
        }
        int first = circuit.inputs(GARBLER);
        Wires labels = new WordWires(first + circuit.inputs(EVALUATOR), 2);
        LabelGates.agree(
                dealer,
                i -> i < first ? Shares.bit(masked[0], i) : Shares.bit(masked[1], i - first),
                labels,
                first + circuit.inputs(EVALUATOR));
        return labels;
    }

    /** A party that is due the outputs learns their masks, and the garbler their masked values too. */
    private byte[] reveal(long[] labels, Wires masks) throws CheatingException {
        byte[] result = {};
        for (Role reader : List.of(EVALUATOR, GARBLER)) {
            if (circuit.isDue(reader)) {
                byte[] opened = MaskGates.open(dealer, masks, 0, circuit.outputs(), reader);
                byte[] masked = maskedValues(labels, reader);
                for (int i = 0; i < opened.length; i++) {
                    opened[i] ^= (byte) Shares.bit(masked, i);
                }
                result = reader == dealer.role ? opened : result;
            }
        }
        return result;
    }

    /** The evaluator proves them to the garbler with a hash of their labels. */
    private byte[] maskedValues(long[] labels, Role reader) throws CheatingException {
        byte[] values = new byte[circuit.outputs()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) (labels[2 * i] & 1);
        }
        byte[] packed = Shares.pack(values, values.length);
        if (reader == EVALUATOR) {
            return packed;
        }
        if (dealer.role == EVALUATOR) {
            dealer.link.send(packed);
            dealer.link.send(digest(labels, new byte[packed.length]));
            return packed;
        }
        packed = dealer.link.receive(packed.length);
        if (!MessageDigest.isEqual(digest(labels, packed), dealer.link.receive(Sha256.BYTES))) {
            throw new CheatingException("the other side returned an output label that the circuit does not have");
        }
        return packed;
    }

    private byte[] digest(long[] labels, byte[] plusDelta) {
        var digest = new WordDigest();
        for (int i = 0; i < circuit.outputs(); i++) {
            long one = -Shares.bit(plusDelta, i);
            digest.add(labels[2 * i] ^ (dealer.delta[0] & one), labels[2 * i + 1] ^ (dealer.delta[1] & one));
        }
        return digest.finish();
    }
}
