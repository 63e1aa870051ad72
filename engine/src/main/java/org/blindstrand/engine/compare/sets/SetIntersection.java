package org.blindstrand.engine.compare.sets;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.compare.fields.CircuitVersion;
import org.blindstrand.engine.compare.metric.Encoder;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Kernel;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Sum;
import org.blindstrand.engine.mpc.gates.Gates;

/**
 * How many members two sets share, by sorting, merging and comparing neighbours (Huang, Evans, Katz: Private Set
 * Intersection: Are Garbled Circuits Better than Custom Protocols?, NDSS 2012). Only a count comes out, so their shuffle is
 * not needed. Members are first hashed into {@link Buckets}, which are merged a few at a time, so memory is constant.
 *
 * <p>A record's codes are its members' distinct digests, and its length is a public bound on their number.
 */
record SetIntersection(CircuitVersion version) implements MetricCircuit {
    static final int DIGEST_BYTES = 16;

    @Override
    public Encoder encoder() {
        return new Members();
    }

    @Override
    public List<Score> scores(Gates gates, Abilities abilities, List<Pair> pairs) {
        if (!abilities.trustsInputs()) {
            return shared(gates, pairs, abilities);
        }
        return pairs.stream()
                .map(pair -> shared(gates, List.of(pair), abilities).getFirst())
                .toList();
    }

    /** Each set enters once for all these pairs. If it is guarded, one that is out of order or too large counts as empty. */
    private List<Score> shared(Gates gates, List<Pair> pairs, Abilities abilities) {
        Buckets buckets = bucketsOf(pairs, !abilities.trustsInputs());
        int atOnce = buckets.atOnce(abilities);
        int lanes = (buckets.rows() + buckets.columns()) * atOnce;
        Map<InputRecord, EnteringSet> sets = new LinkedHashMap<>();
        setsIn(pairs).forEach(set -> sets.put(set, new EnteringSet(gates, set, buckets, abilities)));
        Routine order = order(buckets.bits()).on(gates, lanes);
        Routine equal = equality(buckets.bits()).on(gates, lanes);
        Bus keys = new Bus(gates, buckets.bits(), lanes);
        Bus matches = new Bus(gates, 1, lanes);
        List<Sum> sums = pairs.stream().map(_ -> new Sum(gates, 1)).toList();
        List<List<EnteringSet>> setsOfPair = pairs.stream()
                .map(pair ->
                        Stream.of(pair.rows(), pair.columns()).map(sets::get).toList())
                .toList();
        gates.inChunks(lanes > 0 ? buckets.count() : 0, atOnce, (first, _) -> {
            for (EnteringSet set : sets.values()) {
                set.enter(first);
            }
            for (int pair = 0; pair < pairs.size(); pair++) {
                setsOfPair.get(pair).getFirst().copyTo(keys.at(0));
                setsOfPair.get(pair).getLast().copyTo(keys.at(buckets.rows() * atOnce));
                merge(gates, order, keys, lanes, atOnce);
                equal.run(lanes - atOnce, keys.at(0), keys.at(atOnce), matches.at(0));
                sums.get(pair).add(matches, lanes - atOnce);
            }
        });
        List<Score> scores = new ArrayList<>();
        for (int pair = 0; pair < pairs.size(); pair++) {
            Scalar count = sums.get(pair).total();
            for (EnteringSet set : setsOfPair.get(pair)) {
                count = set.zeroUnlessSound(count);
            }
            scores.add(new Score(count, null));
        }
        return scores;
    }

    @Override
    public Stream<byte[]> inputBits(List<InputRecord> own, List<Pair> pairs) {
        Buckets buckets = bucketsOf(pairs, true);
        List<HashedSet> sets = setsIn(pairs)
                .filter(own::contains)
                .map(set -> new HashedSet(set.own().orElseThrow(), set.owner(), buckets))
                .toList();
        int atOnce = buckets.atOnce(Abilities.GUARDED);
        return IntStream.range(0, buckets.count() / atOnce)
                .boxed()
                .flatMap(group -> sets.stream().map(set -> set.bitsOf(group * atOnce, atOnce)));
    }

    /** The buckets depend on both sizes, so without a cheat to fear a set enters anew for each pair. That is a twentieth of the pair's bytes. */
    private Buckets bucketsOf(List<Pair> pairs, boolean guarded) {
        return Buckets.of(
                largest(pairs, Pair::rows), largest(pairs, Pair::columns), guarded && version.countsMembers());
    }

    /** In the order in which they enter. */
    private static Stream<InputRecord> setsIn(List<Pair> pairs) {
        return pairs.stream()
                .flatMap(pair -> Stream.of(pair.rows(), pair.columns()))
                .distinct();
    }

    private static int largest(List<Pair> pairs, Function<Pair, InputRecord> set) {
        return pairs.stream().map(set).mapToInt(InputRecord::length).max().orElse(0);
    }

    /** Batcher's bitonic merge (1968). Places past the end count as infinite, so their gates are left out. */
    private static void merge(Gates gates, Routine order, Bus keys, int lanes, int atOnce) {
        for (int stride = Integer.highestOneBit(lanes - 1); stride >= atOnce; stride /= 2) {
            mergeRound(gates, order, keys, lanes, stride);
        }
    }

    private static void mergeRound(Gates gates, Routine order, Bus keys, int lanes, int stride) {
        long comparisons = lanes / (2 * stride) * (long) stride + Math.max(0, lanes % (2 * stride) - stride);
        gates.runOrCount(
                () -> {
                    for (int low = 0; low + stride < lanes; low += 2 * stride) {
                        order.queue(Math.min(stride, lanes - stride - low), keys.at(low), keys.at(low + stride));
                    }
                },
                () -> order.queue(comparisons, keys.at(0), keys.at(0)));
        order.flush();
    }

    /** Leaves the smaller key in port 0 and the larger in port 1, for two ANDs a bit. */
    private static Kernel order(int bits) {
        KernelBuilder kernel = new KernelBuilder();
        Bit[] a = new Bit[bits];
        Bit[] b = new Bit[bits];
        Bit greater = Bit.ZERO;
        for (int i = 0; i < bits; i++) {
            a[i] = kernel.readBit(0);
            b[i] = kernel.readBit(1);
            greater = kernel.majority(a[i], b[i].not(), greater);
        }
        for (int i = 0; i < bits; i++) {
            Bit swap = kernel.and(greater, kernel.xor(a[i], b[i]));
            kernel.writeBit(0, kernel.xor(a[i], swap));
            kernel.writeBit(1, kernel.xor(b[i], swap));
        }
        return kernel.build();
    }

    private static Kernel equality(int bits) {
        KernelBuilder kernel = new KernelBuilder();
        Bit equal = Bit.ONE;
        for (int i = 0; i < bits; i++) {
            equal = kernel.and(
                    equal, kernel.xor(kernel.readBit(0), kernel.readBit(1)).not());
        }
        kernel.writeBit(2, equal);
        return kernel.build();
    }

    @Override
    public Range scoreRange(int rows, int columns) {
        return Range.upTo(Math.min(rows, columns));
    }
}
