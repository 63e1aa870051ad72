package org.blindstrand.engine.compare.sets;

import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Sum;
import org.blindstrand.engine.mpc.gates.Gates;
import org.jspecify.annotations.Nullable;

/** One party's set as it enters the circuit, a few buckets at a time. */
final class EnteringSet {
    private final Gates gates;
    private final Role owner;
    private final int bits;
    private final int atOnce;
    private final int lanes;
    private final @Nullable HashedSet own;

    /** Null if the owner is trusted to sort. Keys out of order, or twice, would make the merge count something else. */
    private final @Nullable Sum disorder;

    /** Null unless keys are marked. An unmarked key matches no member, so a cheat gains nothing from its spare places. */
    private final @Nullable Sum members;

    private final int length;
    private @Nullable Scalar faulty;
    private Bus keys;

    EnteringSet(Gates gates, InputRecord record, Buckets buckets, Abilities abilities) {
        this.gates = gates;
        atOnce = buckets.atOnce(abilities);
        owner = record.owner();
        bits = buckets.bits();
        lanes = buckets.places(owner) * atOnce;
        own = record.own()
                .map(digests -> new HashedSet(digests, owner, buckets))
                .orElse(null);
        disorder = !abilities.trustsInputs() ? new Sum(gates, 1) : null;
        members = buckets.marked() ? new Sum(gates, 1) : null;
        length = record.length();
        keys = new Bus(gates, bits, 0);
    }

    void enter(int firstBucket) {
        keys = Bus.input(gates, owner, own == null ? null : own.bitsOf(firstBucket, atOnce), bits, lanes);
        if (members != null) {
            members.add(keys, lanes);
        }
        if (disorder != null && lanes > atOnce) {
            KernelBuilder kernel = new KernelBuilder();
            Bit greater = Bit.ZERO;
            for (int i = 0; i < bits; i++) {
                greater = kernel.majority(kernel.readBit(0), kernel.readBit(1).not(), greater);
            }
            kernel.writeBit(2, greater.not());
            Bus faults = new Bus(gates, 1, lanes - atOnce);
            int larger = owner == Role.PROPOSER ? 0 : atOnce;
            kernel.build().run(gates, lanes - atOnce, keys.at(larger), keys.at(atOnce - larger), faults.at(0));
            disorder.add(faults, lanes - atOnce);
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
