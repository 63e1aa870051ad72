package org.blindstrand.engine.mpc.circuit;

import java.util.function.IntPredicate;
import org.blindstrand.engine.mpc.gates.Gates;

/**
 * Marks the k largest of some words, with ties to the lower index, and gives no order among them. It is a radix
 * selection: from the highest bit down, the undecided words with that bit set are all taken if they still fit, and
 * otherwise the rest drop out. That costs four ANDs for each bit of each word, whatever k is.
 */
public final class Top {
    private static final int CHOSEN = 0;
    private static final int UNDECIDED = 1;
    private static final int SET = 2;
    private static final Kernel PROPOSE = propose();
    private static final Kernel DECIDE = decide();

    private final Gates gates;
    private final int count;
    private final int k;
    private final Bus chosen;
    private final Bus undecided;
    private final Bus set;
    private final Bus scratch;

    private Top(Gates gates, int count, int k) {
        this.gates = gates;
        this.count = count;
        this.k = k;
        chosen = Bus.zeros(gates, 1, count);
        undecided = constants(_ -> true);
        set = new Bus(gates, 1, count);
        scratch = new Bus(gates, 1, count);
    }

    /** Returns one bit for each of the unsigned words, whose fields are their bits from the lowest. */
    public static Bus of(Gates gates, Bus words, int width, int count, int k) {
        Top top = new Top(gates, count, k);
        for (int bit = width - 1; bit >= 0; bit--) {
            top.step(words.field(bit));
        }
        // Below each word stands its distance from the end. So no two are equal, and none is 0.
        for (int bit = Range.upTo(count).width() - 1; bit >= 0; bit--) {
            int mask = 1 << bit;
            top.step(top.constants(index -> ((count - index) & mask) != 0));
        }
        return top.chosen;
    }

    private void step(Bus bits) {
        PROPOSE.run(gates, count, chosen.at(0), undecided.at(0), set.at(0), bits.at(0), scratch.at(0));
        Sum ifTaken = new Sum(gates, 1);
        ifTaken.add(scratch, count);
        Scalar total = ifTaken.total();
        KernelBuilder kernel = new KernelBuilder();
        Words words = new Words(kernel);
        kernel.writeBit(1, words.atLeast(words.constant(k), words.read(0, total.range())));
        kernel.build().run(gates, 1, total.wires(), scratch.at(0));
        scratch.repeatFirst(count);
        DECIDE.run(gates, count, chosen.at(0), undecided.at(0), set.at(0), scratch.at(0));
    }

    /** A public bit for each word, under a fresh label. */
    private Bus constants(IntPredicate bit) {
        Bus one = new Bus(gates, 1, 1);
        Bus bits = new Bus(gates, 1, count);
        for (int index = 0; index < count; index++) {
            gates.constant(bit.test(index), one.vector(0), 1);
            one.at(0).copyTo(bits.at(index), 1);
        }
        return bits;
    }

    /** Port 3 has each word's current bit. Port 4 gets the words that would be chosen if all with that bit were taken. */
    private static Kernel propose() {
        KernelBuilder kernel = new KernelBuilder();
        Bit set = kernel.and(kernel.readBit(UNDECIDED), kernel.readBit(3));
        kernel.writeBit(SET, set);
        kernel.writeBit(4, kernel.xor(kernel.readBit(CHOSEN), set));
        return kernel.build();
    }

    /** Port 3 says whether the words with the bit set can all be taken. */
    private static Kernel decide() {
        KernelBuilder kernel = new KernelBuilder();
        Bit set = kernel.readBit(SET);
        Bit fits = kernel.readBit(3);
        kernel.writeBit(CHOSEN, kernel.xor(kernel.readBit(CHOSEN), kernel.and(fits, set)));
        kernel.writeBit(UNDECIDED, kernel.xor(set, kernel.and(fits, kernel.readBit(UNDECIDED))));
        return kernel.build();
    }
}
