package org.blindstrand.engine.metric;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.circuit.Bit;
import org.blindstrand.engine.circuit.Bus;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.circuit.Kernel;
import org.blindstrand.engine.circuit.KernelBuilder;
import org.blindstrand.engine.circuit.Routine;
import org.blindstrand.engine.circuit.Scalar;
import org.blindstrand.engine.circuit.Sum;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;

/**
 * How many members two sets share, by sorting, merging and comparing neighbours (Huang, Evans, Katz: Private Set
 * Intersection: Are Garbled Circuits Better than Custom Protocols?, NDSS 2012). Only a count comes out, so their shuffle is
 * not needed. Members are first hashed into {@link Buckets}, which are merged a few at a time, so memory is constant.
 *
 * <p>A strand's symbols are its members' distinct digests, and its length is a public bound on their number.
 */
public final class SetIntersection implements Metric {
    public static final int DIGEST_BYTES = 16;

    /** Side by side, so that the last rounds of a merge still move several wires at a time. */
    private static final int BUCKETS_AT_ONCE = 4;

    private final Suite suite;

    public SetIntersection(Suite suite) {
        this.suite = suite;
    }

    @Override
    public Metric in(Suite other) {
        return new SetIntersection(other);
    }

    @Override
    public List<Score> scores(Gates gates, Encoding encoding, List<Pair> pairs) {
        if (encoding == Encoding.GUARDED) {
            return shared(gates, pairs, true);
        }
        return pairs.stream()
                .map(pair -> shared(gates, List.of(pair), false).getFirst())
                .toList();
    }

    /** Each set enters once for all these pairs. With {@code guarded}, one that is out of order or too large counts as empty. */
    private List<Score> shared(Gates gates, List<Pair> pairs, boolean guarded) {
        Buckets buckets =
                Buckets.of(largest(pairs, Pair::rows), largest(pairs, Pair::columns), guarded && suite != Suite.V1);
        int side = Math.min(BUCKETS_AT_ONCE, buckets.count());
        int lanes = (buckets.rows() + buckets.columns()) * side;
        Map<Strand, EnteringSet> sets = new LinkedHashMap<>();
        pairs.stream()
                .flatMap(pair -> Stream.of(pair.rows(), pair.columns()))
                .forEach(strand ->
                        sets.computeIfAbsent(strand, _ -> new EnteringSet(gates, strand, buckets, side, guarded)));
        Routine order = order(buckets.bits()).on(gates, lanes);
        Routine equal = equality(buckets.bits()).on(gates, lanes);
        Bus keys = new Bus(gates, buckets.bits(), lanes);
        Bus matches = new Bus(gates, 1, lanes);
        List<Sum> sums = pairs.stream().map(_ -> new Sum(gates, 1)).toList();
        List<List<EnteringSet>> sides = pairs.stream()
                .map(pair ->
                        Stream.of(pair.rows(), pair.columns()).map(sets::get).toList())
                .toList();
        for (int first = 0; first < buckets.count() && lanes > 0; first += side) {
            for (EnteringSet set : sets.values()) {
                set.enter(first);
            }
            for (int pair = 0; pair < pairs.size(); pair++) {
                sides.get(pair).getFirst().copyTo(keys.at(0));
                sides.get(pair).getLast().copyTo(keys.at(buckets.rows() * side));
                merge(gates, order, keys, lanes, side);
                equal.run(lanes - side, keys.at(0), keys.at(side), matches.at(0));
                sums.get(pair).add(matches, lanes - side);
            }
        }
        List<Score> scores = new ArrayList<>();
        for (int pair = 0; pair < pairs.size(); pair++) {
            Scalar count = sums.get(pair).total();
            for (EnteringSet set : sides.get(pair)) {
                count = set.zeroUnlessSound(count);
            }
            scores.add(new Score(count, null));
        }
        return scores;
    }

    private static int largest(List<Pair> pairs, Function<Pair, Strand> side) {
        return pairs.stream().map(side).mapToInt(Strand::length).max().orElse(0);
    }

    /** Batcher's bitonic merge (1968). Places past the end count as infinite, so their gates are left out. */
    private static void merge(Gates gates, Routine order, Bus keys, int lanes, int side) {
        for (int stride = Integer.highestOneBit(lanes - 1); stride >= side; stride /= 2) {
            if (gates instanceof CountingGates) {
                order.run(
                        lanes / (2 * stride) * stride + Math.max(0, lanes % (2 * stride) - stride),
                        keys.at(0),
                        keys.at(0));
                continue;
            }
            for (int low = 0; low + stride < lanes; low += 2 * stride) {
                order.queue(Math.min(stride, lanes - stride - low), keys.at(low), keys.at(low + stride));
            }
            order.flush();
        }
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

    /** The buckets depend on both sizes, so a set enters anew for each pair. That is a twentieth of the pair's bytes. */
    @Override
    public Strand keep(Gates gates, Encoding encoding, Strand strand) {
        return strand;
    }

    @Override
    public int keptWires(Encoding encoding, Side owner) {
        return 0;
    }

    @Override
    public boolean fits(Encoding encoding) {
        return encoding != Encoding.ARITHMETIC;
    }

    @Override
    public long bestPossible(int rows, int columns) {
        return Math.min(rows, columns);
    }

    @Override
    public long worstPossible(int rows, int columns) {
        return 0;
    }

    @Override
    public OptionalLong bestOutside(Band band) {
        return OptionalLong.empty();
    }

    @Override
    public double likelyBest(int rows, int columns) {
        return bestPossible(rows, columns);
    }
}
