package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.util.Arrays;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.gates.NumberGates;
import org.blindstrand.engine.mpc.gates.Projection;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/**
 * Garbles arithmetic labels (Zhu, Huang: Efficient Privacy-Preserving General Edit Distance and Beyond, 2017). The
 * paper's tags and trial decryption give way to a colour that names the row, and row 0 is all zeros and not sent (as in
 * Ball, Malkin, Rosulek: Garbling Gadgets for Boolean and Arithmetic Circuits, CCS 2016). A wire holds its label for 0.
 * {@link NumberEvaluator} is its mirror image.
 */
final class NumberGarbler implements NumberGates {
    private static final Projection BIT_AS_NUMBER = new Projection(0, 1, 1, (_, bit) -> bit, false);
    private static final long WHOLE_WORD = -1L;

    private final Link link;
    private final Prg random;
    private final TweakableHash hash;
    private final Offsets bitOffsets;
    private final Offsets numberOffsets;

    /** For each step through the inputs, from the lowest up, the hash of its key in every gate. */
    private final long[][] hashes = new long[Projection.MAX_ROWS][];

    /** For each gate, the step whose colour names row 0. The rows go on from there, and wrap around. */
    private final int[] firstSteps = new int[Labels.LANES];

    private final int[] tables = new int[Labels.LANES];
    private final int[] values = new int[Labels.LANES];
    private final Planes zeros = new Planes();
    private final Planes labels = new Planes();
    private final long[] rows = new long[2 * NumberLabels.BATCH_ROWS];

    NumberGarbler(Link link, Prg random, byte[] salt, Offsets bitOffsets) {
        this.link = link;
        this.random = random;
        this.bitOffsets = bitOffsets;
        hash = new TweakableHash(salt, Labels.LANES);
        numberOffsets = Offsets.ofNumbers(random);
        Arrays.setAll(hashes, step -> new long[2 * Math.min(Labels.LANES, NumberLabels.BATCH_ROWS / (step + 1))]);
    }

    @Override
    public void constant(int value, Wires out, int lanes) {
        Labels.sendRandom(link, random, wordsOf(out), lanes);
        addConstant(out, value, out, lanes);
    }

    @Override
    public void add(Wires a, Wires b, Wires out, int lanes) {
        NumberLabels.add(wordsOf(a), wordsOf(b), wordsOf(out), lanes);
    }

    @Override
    public void subtract(Wires a, Wires b, Wires out, int lanes) {
        NumberLabels.subtract(wordsOf(a), wordsOf(b), wordsOf(out), lanes);
    }

    @Override
    public void addConstant(Wires a, int constant, Wires out, int lanes) {
        labels.load(wordsOf(a), 0, lanes);
        numberOffsets.shift(labels, -constant, labels, lanes);
        labels.store(wordsOf(out), 0, WHOLE_WORD, lanes);
    }

    @Override
    public void fromBit(Wires bit, Wires out, int lanes) {
        labels.load(wordsOf(bit), 0, lanes);
        for (int lane = 0; lane < lanes; lane++) {
            firstSteps[lane] = (int) labels.low[lane] & 1;
        }
        hashInputs(BIT_AS_NUMBER, bitOffsets, WHOLE_WORD, lanes);
        encrypt(BIT_AS_NUMBER, false, lanes);
        zeros.store(wordsOf(out), 0, WHOLE_WORD, lanes);
    }

    @Override
    public void project(Projection projection, Wires a, @Nullable Wires known, Wires out, int lanes) {
        int perBatch = NumberLabels.gatesPerBatch(projection);
        for (int first = 0; first < lanes; first += perBatch) {
            int gates = Math.min(perBatch, lanes - first);
            labels.load(wordsOf(a), first, gates);
            for (int gate = 0; gate < gates; gate++) {
                int colour = NumberLabels.colour(labels.high[gate]);
                firstSteps[gate] = (-colour - projection.lowest()) & (projection.rows() - 1);
                tables[gate] = known == null ? 0 : (int) wordsOf(known)[2 * (first + gate)];
            }
            hashInputs(projection, numberOffsets, NumberLabels.KEY_MASK, gates);
            encrypt(projection, known != null, gates);
            zeros.store(wordsOf(out), first, WHOLE_WORD, gates);
        }
    }

    /** Walks {@link #labels} from 0 through every row's input. */
    private void hashInputs(Projection projection, Offsets offsets, long keyMask, int gates) {
        hash.begin(gates, projection.rows());
        for (int step = 0; step < projection.rows(); step++) {
            int stride = step == 0 ? projection.lowest() : 1;
            if (stride != 0) {
                offsets.shift(labels, stride, labels, gates);
            }
            labels.store(hashes[step], 0, keyMask, gates);
            hash.hash(hashes[step], hashes[step], gates);
        }
    }

    /** Sends each step's output label under its hash, and leaves the outputs' labels for 0 in {@link #zeros}. */
    private void encrypt(Projection projection, boolean tablePerGate, int gates) {
        Offsets offsets = projection.yieldsBit() ? bitOffsets : numberOffsets;
        for (int gate = 0; gate < gates; gate++) {
            long[] firstHashes = hashes[firstSteps[gate]];
            zeros.low[gate] = firstHashes[2 * gate];
            zeros.high[gate] = firstHashes[2 * gate + 1];
            values[gate] = -projection.output(tablePerGate ? tables[gate] : 0, firstSteps[gate]);
        }
        offsets.shift(zeros, values, zeros, gates);

        for (int step = 0; step < projection.rows(); step++) {
            Planes outputs = labels;
            if (tablePerGate) {
                for (int gate = 0; gate < gates; gate++) {
                    values[gate] = projection.output(tables[gate], step);
                }
                offsets.shift(zeros, values, labels, gates);
            } else if (projection.output(0, step) == 0) {
                outputs = zeros;
            } else {
                offsets.shift(zeros, projection.output(0, step), labels, gates);
            }
            placeRows(step, outputs, projection.rows() - 1, gates);
        }
        link.sendWords(rows, 2 * gates, 2 * gates * (projection.rows() - 1));
    }

    /** The same row of all gates lies together. */
    private void placeRows(int step, Planes outputs, int lastRow, int gates) {
        long[] pads = hashes[step];
        for (int gate = 0; gate < gates; gate++) {
            int at = 2 * (((step - firstSteps[gate]) & lastRow) * gates + gate);
            long low = pads[2 * gate] ^ outputs.low[gate];
            long high = pads[2 * gate + 1] ^ outputs.high[gate];
            rows[at] = low;
            rows[at + 1] = high;
        }
    }
}
