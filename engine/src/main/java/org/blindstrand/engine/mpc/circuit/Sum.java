package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;

/**
 * Adds up a stream of unsigned words in constant memory. Bits of equal weight wait in a pool, where full adders turn
 * three into one and a carry. Counting n bits takes n less the ones in n's binary form ANDs, which is the fewest possible
 * (Boyar, Peralta: The Exact Multiplicative Complexity of the Hamming Weight Function, 2003).
 */
public final class Sum {
    private static final Kernel FULL_ADDER = adder(3);
    private static final Kernel HALF_ADDER = adder(2);

    private final Gates gates;
    private final Range addend;
    private final Routine fullAdder;
    private final List<Pool> pools = new ArrayList<>();
    private long count;

    private final class Pool {
        final Bus bits = new Bus(gates, 1, poolSize());
        final Bus carries = new Bus(gates, 1, gates.lanes());
        int size;
    }

    public Sum(Gates gates, long largestAddend) {
        this.gates = gates;
        this.addend = Range.upTo(largestAddend);
        this.fullAdder = FULL_ADDER.on(gates, gates.lanes());
    }

    /** Adds the first words of a bus. */
    public void add(Bus words, int length) {
        gates.route(() -> {
            for (int weight = 0; weight < addend.width(); weight++) {
                pour(weight, words.vector(weight), length);
            }
        });
        count += length * gates.times();
    }

    public Scalar total() {
        return gates.remembering(List.of("sum", addend, count), this::addUp);
    }

    private Scalar addUp() {
        gates.runOrCount(
                () -> {}, () -> IntStream.range(0, addend.width()).forEach(weight -> countPouring(weight, count)));
        Range range = Range.upTo(count * addend.high());
        Bus total = new Bus(gates, range.width(), 1);
        for (int weight = 0; weight < range.width(); weight++) {
            Pool pool = pool(weight);
            while (pool.size > 2) {
                compress(weight);
            }
            if (pool.size == 2) {
                HALF_ADDER.run(gates, 1, pool.bits.at(0), pool.carries.at(0), pool.bits.at(1));
                pour(weight + 1, pool.carries.vector(0), 1);
            }
            pool.bits.vector(0).copyTo(0, total.vector(weight), 0, 1);
        }
        return new Scalar(total.at(0), range);
    }

    private void pour(int weight, Wires bits, int length) {
        Pool pool = pool(weight);
        for (int done = 0; done < length; ) {
            int taken = Math.min(length - done, poolSize() - pool.size);
            bits.copyTo(done, pool.bits.vector(0), pool.size, taken);
            pool.size += taken;
            done += taken;
            if (pool.size == poolSize()) {
                compress(weight);
            }
        }
    }

    /** The same adders as pouring so many bits, in any number of calls, would have run. */
    private void countPouring(int weight, long length) {
        Pool pool = pool(weight);
        long all = pool.size + length;
        long adders = all < poolSize() ? 0 : (all - gates.lanes()) / (2L * gates.lanes()) * gates.lanes();
        pool.size = (int) (all - 2 * adders);
        if (adders > 0) {
            fullAdder.run(adders, pool.bits.at(0), pool.carries.at(0), pool.bits.at(0), pool.bits.at(0));
            countPouring(weight + 1, adders);
        }
    }

    private void compress(int weight) {
        Pool pool = pool(weight);
        int adders = pool.size / 3;
        int first = pool.size % 3;
        fullAdder.run(
                adders,
                pool.bits.at(first),
                pool.carries.at(0),
                pool.bits.at(first + adders),
                pool.bits.at(first + 2 * adders));
        pool.size = first + adders;
        pour(weight + 1, pool.carries.vector(0), adders);
    }

    /** A full pool fills one batch of adders. */
    private int poolSize() {
        return 3 * gates.lanes();
    }

    private Pool pool(int weight) {
        while (pools.size() <= weight) {
            pools.add(new Pool());
        }
        return pools.get(weight);
    }

    /** Ports: the first addend, which the sum replaces; the carry; the other addends. */
    private static Kernel adder(int addends) {
        KernelBuilder kernel = new KernelBuilder();
        Bit a = kernel.readBit(0);
        Bit b = kernel.readBit(2);
        Bit c = addends == 3 ? kernel.readBit(3) : Bit.ZERO;
        kernel.writeBit(0, kernel.parity(a, b, c));
        kernel.writeBit(1, kernel.majority(a, b, c));
        return kernel.build();
    }
}
