package org.blindstrand.engine.metric;

import java.util.List;
import org.blindstrand.engine.circuit.Bit;
import org.blindstrand.engine.circuit.Bus;
import org.blindstrand.engine.circuit.KernelBuilder;
import org.blindstrand.engine.circuit.Scalar;
import org.blindstrand.engine.circuit.Sum;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.SemiHonestGates;
import org.blindstrand.engine.gates.Side;
import org.jspecify.annotations.Nullable;

/** One party's set as it enters the circuit, a few buckets at a time. */
final class EnteringSet {
    private final Gates gates;
    private final Side owner;
    private final int bits;
    private final int side;
    private final int lanes;
    private final @Nullable HashedSet own;

    /** Null if the owner is trusted to sort. Keys out of order, or twice, would make the merge count something else. */
    private final @Nullable Sum disorder;

    /** Null unless keys are marked. An unmarked key matches no member, so a cheat gains nothing from its spare places. */
    private final @Nullable Sum members;

    private final int length;
    private @Nullable Scalar faulty;
    private Bus keys;

    EnteringSet(Gates gates, Strand strand, Buckets buckets, int side, boolean guarded) {
        this.gates = gates;
        this.side = side;
        owner = strand.owner();
        bits = buckets.bits();
        lanes = buckets.places(owner) * side;
        byte[] digests = strand.symbols();
        own = digests == null ? null : new HashedSet(digests, owner, buckets, (SemiHonestGates) gates);
        disorder = guarded ? new Sum(gates, 1) : null;
        members = buckets.marked() ? new Sum(gates, 1) : null;
        length = strand.length();
        keys = new Bus(gates, bits, 0);
    }

    void enter(int firstBucket) {
        keys = Bus.input(gates, owner, own == null ? null : own.bitsOf(firstBucket, side), bits, lanes);
        if (members != null) {
            members.add(keys, lanes);
        }
        if (disorder != null && lanes > side) {
            KernelBuilder kernel = new KernelBuilder();
            Bit greater = Bit.ZERO;
            for (int i = 0; i < bits; i++) {
                greater = kernel.majority(kernel.readBit(0), kernel.readBit(1).not(), greater);
            }
            kernel.writeBit(2, greater.not());
            Bus faults = new Bus(gates, 1, lanes - side);
            int larger = owner == Side.GARBLER ? 0 : side;
            kernel.build().run(gates, lanes - side, keys.at(larger), keys.at(side - larger), faults.at(0));
            disorder.add(faults, lanes - side);
        }
    }

    void copyTo(Bus.Slice target) {
        keys.at(0).copyTo(target, lanes);
    }

    /** Call this once all buckets have entered. */
    Scalar zeroUnlessSound(Scalar count) {
        if (disorder == null) {
            return count;
        }
        if (faulty == null) {
            faulty = members == null ? disorder.total() : plusExcess(disorder.total(), members.total());
        }
        return Scalar.compute(
                gates,
                List.of(count, faulty),
                (words, found) -> words.min(
                        found.getFirst(),
                        words.either(
                                words.atLeast(found.getLast(), words.constant(1)),
                                0,
                                count.range().high())));
    }

    /** Having more members than the public length is one more fault. */
    private Scalar plusExcess(Scalar faults, Scalar entered) {
        return Scalar.compute(
                gates,
                List.of(faults, entered),
                (words, found) -> words.max(
                        found.getFirst(),
                        words.either(words.atLeast(found.getLast(), words.constant(length + 1L)), 1, 0)));
    }
}
