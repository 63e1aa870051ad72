package org.blindstrand.engine.malicious;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.List;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.channel.Link;
import org.blindstrand.engine.crypto.Sha256;
import org.blindstrand.engine.gates.Circuit;
import org.blindstrand.engine.gates.EnteredInputs;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;

/**
 * Security against a party that departs from the protocol in any way, with a statistical error under 2⁻⁴⁰ (Wang,
 * Ranellucci, Katz: Authenticated Garbling and Efficient Maliciously Secure Two-Party Computation, CCS 2017). Every wire has
 * a mask that the parties share and authenticate. Wires carry over from one {@link Batch} to the next, under the same Δs.
 */
public final class Malicious {
    private final Dealer dealer;
    private final Circuit.Shape shape;

    private Malicious(Dealer dealer, Circuit.Shape shape) {
        this.dealer = dealer;
        this.shape = shape;
    }

    /** Returns the output bits, or none to a side that is due none. */
    public static byte[] run(Circuit circuit, Side side, byte[] input, Link link, SecureRandom random)
            throws CheatingException {
        return new Malicious(new Dealer(side, link, random), circuit.shape()).run(circuit, input);
    }

    /** In both directions. */
    public static long bytes(Circuit.Shape shape) {
        int inputs = shape.garblerInputs() + shape.evaluatorInputs();
        long bytes = Dealer.SETUP_BYTES
                + Simultaneous.TOSS_BYTES
                + Dealer.drawBytes(inputs)
                + (inputs + shape.constants()) * Gates.LABEL_BYTES;
        for (Side side : Side.values()) {
            bytes += Opening.bytes(shape.inputs(side)) + Shares.packedBytes(shape.inputs(side));
            bytes += shape.isDue(side) ? Opening.bytes(shape.outputs()) : 0;
        }
        bytes += shape.toGarbler() ? Opening.bytes(shape.outputs()) : 0;
        for (long left = shape.ands(); left > 0; ) {
            Batch batch = Batch.next(left);
            long alike = left / batch.gates();
            bytes = Math.addExact(
                    bytes,
                    Math.multiplyExact(alike, Supply.bytes(batch) + (long) batch.gates() * LabelGates.AND_BYTES));
            left -= alike * batch.gates();
        }
        return bytes;
    }

    /** For a batch, and for inputs of which the circuit holds so many copies. */
    public static long heapBytes(Circuit.Shape shape, int copies) {
        Batch batch = Batch.next(shape.ands());
        long share = 2 * Gates.LABEL_BYTES + 1;
        long wire = Gates.LABEL_BYTES + MaskGates.WORDS * Long.BYTES;
        return share * (3L * batch.leaky() + 5L * batch.gates() / 2)
                + (share + (1 + copies) * wire) * (shape.garblerInputs() + shape.evaluatorInputs());
    }

    private byte[] run(Circuit circuit, byte[] input) throws CheatingException {
        byte[] salt = dealer.both.toss();
        Shares drawn = new Shares(shape.garblerInputs() + shape.evaluatorInputs());
        dealer.draw(drawn, drawn.bits.length);
        Wires masks = MaskGates.wiresOf(drawn);
        var inputs = new EnteredInputs(enter(masks, input), shape.garblerInputs());
        try (var supply = new Supply(dealer, circuit, masks, salt)) {
            Wires labels = circuit.run(new LabelGates(dealer, supply, inputs, salt));
            return reveal(labels.words(), supply.outputMasks());
        }
    }

    /** An input's owner learns its mask, and announces its masked value. */
    private Wires enter(Wires masks, byte[] input) throws CheatingException {
        byte[][] masked = new byte[2][];
        for (Side owner : Side.values()) {
            int which = owner == Side.GARBLER ? 0 : 1;
            int count = shape.inputs(owner);
            byte[] own = MaskGates.open(dealer, masks, which * shape.garblerInputs(), count, owner);
            if (owner == dealer.side) {
                for (int i = 0; i < count; i++) {
                    own[i] ^= input[i];
                }
                masked[which] = Shares.pack(own, count);
                dealer.link.send(masked[which]);
            } else {
                masked[which] = dealer.link.receive(Shares.packedBytes(count));
            }
        }
        int first = shape.garblerInputs();
        Wires labels = new Wires(first + shape.evaluatorInputs(), 2);
        LabelGates.agree(
                dealer,
                i -> i < first ? Shares.bit(masked[0], i) : Shares.bit(masked[1], i - first),
                labels,
                first + shape.evaluatorInputs());
        return labels;
    }

    /** A party that is due the outputs learns their masks, and the garbler their masked values too. */
    private byte[] reveal(long[] labels, Wires masks) throws CheatingException {
        byte[] result = {};
        for (Side reader : List.of(Side.EVALUATOR, Side.GARBLER)) {
            if (shape.isDue(reader)) {
                byte[] opened = MaskGates.open(dealer, masks, 0, shape.outputs(), reader);
                byte[] masked = maskedValues(labels, reader);
                for (int i = 0; i < opened.length; i++) {
                    opened[i] ^= (byte) Shares.bit(masked, i);
                }
                result = reader == dealer.side ? opened : result;
            }
        }
        return result;
    }

    /** The evaluator proves them to the garbler with a hash of their labels. */
    private byte[] maskedValues(long[] labels, Side reader) throws CheatingException {
        byte[] values = new byte[shape.outputs()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) (labels[2 * i] & 1);
        }
        byte[] packed = Shares.pack(values, values.length);
        if (reader == Side.EVALUATOR) {
            return packed;
        }
        if (dealer.side == Side.EVALUATOR) {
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
        for (int i = 0; i < shape.outputs(); i++) {
            long one = -Shares.bit(plusDelta, i);
            digest.add(labels[2 * i] ^ (dealer.delta[0] & one), labels[2 * i + 1] ^ (dealer.delta[1] & one));
        }
        return digest.finish();
    }
}
