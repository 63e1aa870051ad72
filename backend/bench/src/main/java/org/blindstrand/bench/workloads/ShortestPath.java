package org.blindstrand.bench.workloads;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Circuit;
import org.blindstrand.engine.library.Computation;
import org.blindstrand.engine.library.Variable;
import org.blindstrand.engine.library.Word;

/**
 * Dijkstra's algorithm on the proposer's map, between the responder's two places (Carter, Mood, Traynor and Butler, §7.2). The
 * map is a length for every ordered pair of nodes, 0 where there is no road, so its shape is private too. The responder learns
 * the distance, and then the route backwards, with its first node repeated to fill the count.
 */
public record ShortestPath(int nodes) implements Task {
    private static final int LENGTH_BITS = 16;

    private record Node(int index, List<Word> roadsIn, Variable distance, Variable previous, Variable isDone) {}

    @Override
    public Computation computation() {
        return Computation.of(this::define).revealedOnlyTo(Role.RESPONDER);
    }

    /** Streets in a grid, with a length of its own for each direction. */
    @Override
    public Instance instance(Random random) {
        int side = (int) Math.ceil(Math.sqrt(nodes));
        long[][] roads = new long[nodes][nodes];
        List<BigInteger> map = new ArrayList<>();
        for (int to = 0; to < nodes; to++) {
            for (int from = 0; from < nodes; from++) {
                boolean areNeighbours = Math.abs(from / side - to / side) + Math.abs(from % side - to % side) == 1;
                roads[from][to] = areNeighbours ? random.nextInt(1, 1 << LENGTH_BITS) : 0;
                map.add(BigInteger.valueOf(roads[from][to]));
            }
        }
        int start = random.nextInt(nodes);
        int end = (start + random.nextInt(1, nodes)) % nodes;
        return new Instance(
                map,
                List.of(BigInteger.valueOf(start), BigInteger.valueOf(end)),
                outputs -> isShortest(roads, start, end, outputs));
    }

    private void define(Circuit circuit) {
        Word start = nodeAt(circuit, circuit.input(Role.RESPONDER, indexBits()));
        Word end = nodeAt(circuit, circuit.input(Role.RESPONDER, indexBits()));
        Word unreached = circuit.constant((1L << distanceBits()) - 1);
        List<Node> all = IntStream.range(0, nodes)
                .mapToObj(index -> new Node(
                        index,
                        Blocks.inputs(circuit, Role.PROPOSER, nodes, LENGTH_BITS),
                        circuit.variable(
                                distanceBits(),
                                start.equalTo(circuit.constant(index)).select(circuit.constant(0), unreached)),
                        circuit.variable(indexBits(), circuit.constant(index)),
                        circuit.variable(1, circuit.constant(0))))
                .toList();
        circuit.repeat(nodes - 1, () -> settleNearest(circuit, all));

        circuit.output(
                end.lookUp(all.stream().map(node -> node.distance().get()).toList()));
        List<Word> previous = all.stream().map(node -> node.previous().get()).toList();
        Variable at = circuit.variable(indexBits(), end);
        circuit.repeat(nodes, () -> {
            circuit.output(at.get());
            at.set(nodeAt(circuit, at.get()).lookUp(previous));
        });
    }

    private void settleNearest(Circuit circuit, List<Node> all) {
        Word nearest = Blocks.least(all.stream()
                .map(node -> node.isDone()
                        .get()
                        .shiftLeft(distanceBits())
                        .xor(node.distance().get())
                        .shiftLeft(indexBits())
                        .xor(circuit.constant(node.index())))
                .toList());
        Word from = nodeAt(circuit, nearest.bits(0, indexBits()));
        for (Node node : all) {
            Word road = from.lookUp(node.roadsIn());
            Word through = nearest.bits(indexBits(), distanceBits()).plus(road);
            Word isShorter = road.atLeast(circuit.constant(1))
                    .and(through.lessThan(node.distance().get()));
            node.distance()
                    .set(isShorter.select(
                            through.bits(0, distanceBits()), node.distance().get()));
            node.previous().set(isShorter.select(from, node.previous().get()));
            node.isDone().set(node.isDone().get().or(from.equalTo(circuit.constant(node.index()))));
        }
    }

    private Word nodeAt(Circuit circuit, Word index) {
        return index.min(circuit.constant(nodes - 1));
    }

    private int indexBits() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(nodes - 1);
    }

    private int distanceBits() {
        return LENGTH_BITS + indexBits();
    }

    /** Any route will do that follows roads and is as short as Bellman and Ford's. */
    private boolean isShortest(long[][] roads, int start, int end, List<BigInteger> outputs) {
        List<Integer> route = outputs.stream()
                .skip(1)
                .map(BigInteger::intValueExact)
                .distinct()
                .toList()
                .reversed();
        long[] legs = IntStream.range(1, route.size())
                .mapToLong(i -> roads[route.get(i - 1)][route.get(i)])
                .toArray();
        long shortest = distances(roads, start)[end];
        return route.getFirst() == start
                && route.getLast() == end
                && LongStream.of(legs).allMatch(leg -> leg > 0)
                && LongStream.of(legs).sum() == shortest
                && outputs.getFirst().longValueExact() == shortest;
    }

    private long[] distances(long[][] roads, int start) {
        long[] distances = new long[nodes];
        Arrays.setAll(distances, node -> node == start ? 0 : Integer.MAX_VALUE);
        for (int step = 0; step < nodes * nodes; step++) {
            int from = step % nodes;
            Arrays.setAll(
                    distances,
                    to -> roads[from][to] > 0
                            ? Math.min(distances[to], distances[from] + roads[from][to])
                            : distances[to]);
        }
        return distances;
    }
}
