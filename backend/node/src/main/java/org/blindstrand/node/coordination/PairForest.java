package org.blindstrand.node.coordination;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.blindstrand.node.graphs.SpanningForest;

/**
 * Thins the links with one member out to a minimum spanning forest. That has the same clusters at every threshold, and fewer links than
 * records. It keeps each record's closest link, by which the coordinator checks the other lab's word.
 */
final class PairForest {
    /** @param value NaN if the terms hide it */
    record Link(int record, String partnerPseudonym, double value) {}

    /** An own record is known by its index, and a partner's by its pseudonym. */
    private final Map<Object, Integer> numbers = new HashMap<>();

    private final List<Object> vertices = new ArrayList<>();
    private final IntStream.Builder own = IntStream.builder();
    private final IntStream.Builder partners = IntStream.builder();
    private final DoubleStream.Builder values = DoubleStream.builder();

    void add(int record, String partnerPseudonym, double value) {
        own.add(number(record));
        partners.add(number(partnerPseudonym));
        values.add(value);
    }

    /** Call it once. */
    List<Link> links(boolean isDistance) {
        int[] from = own.build().toArray();
        int[] to = partners.build().toArray();
        double[] all = values.build().toArray();
        return IntStream.of(SpanningForest.of(vertices.size(), from, to, all, isDistance))
                .mapToObj(link -> new Link((int) vertices.get(from[link]), (String) vertices.get(to[link]), all[link]))
                .toList();
    }

    private int number(Object vertex) {
        return numbers.computeIfAbsent(vertex, _ -> {
            vertices.add(vertex);
            return vertices.size() - 1;
        });
    }
}
