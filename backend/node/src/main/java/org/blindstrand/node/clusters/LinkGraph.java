package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.blindstrand.node.graphs.SpanningForest;
import org.blindstrand.node.lab.Lab;
import org.jspecify.annotations.Nullable;

/** Records and the links between them, each numbered from 0. It does not change once it is built. */
public final class LinkGraph {
    /**
     * Links that a partner holds too, with the same pseudonyms at both ends.
     *
     * @param pseudonyms by member, and 0 if it is not known
     */
    record Shared(Lab partner, Threshold agreed, List<Round> rounds, IntToLongFunction pseudonyms) {}

    /**
     * The links of one comparison, from the number {@code from} up to but not including {@code to}.
     *
     * @param at when it was admitted. Both nodes admit comparisons in one order, though they may finish them in another.
     */
    record Round(Instant at, int from, int to) {}

    private final List<ClusterMember> members;
    private final Map<String, Integer> numbers;
    private final int[] from;
    private final int[] to;
    private final double[] values;
    private final int[] forest;
    private final List<Shared> shared;
    private final List<String> notices;

    private LinkGraph(Builder built, boolean isDistance) {
        members = List.copyOf(built.members);
        numbers = built.numbers;
        from = built.from.build().toArray();
        to = built.to.build().toArray();
        values = built.values.build().toArray();
        forest = SpanningForest.of(members.size(), from, to, values, isDistance);
        shared = List.copyOf(built.shared);
        notices = List.copyOf(built.notices);
    }

    /** Those without a link too. */
    public List<ClusterMember> members() {
        return members;
    }

    /** It is -1 if there is no such member. */
    public int numberOf(String id) {
        return numbers.getOrDefault(id, -1);
    }

    public int links() {
        return from.length;
    }

    public int from(int link) {
        return from[link];
    }

    public int to(int link) {
        return to[link];
    }

    /** Null if the terms hide it. */
    public @Nullable BigDecimal value(int link) {
        return Double.isNaN(values[link]) ? null : Threshold.plain(BigDecimal.valueOf(values[link]));
    }

    public boolean isWithin(int link, Threshold threshold) {
        return threshold.admits(values[link]);
    }

    /** The links of a minimum spanning forest, the closest first. */
    IntStream forest(Threshold threshold) {
        return IntStream.of(forest).takeWhile(link -> isWithin(link, threshold));
    }

    List<Shared> shared() {
        return shared;
    }

    List<String> notices() {
        return notices;
    }

    /** It builds one graph. */
    public static final class Builder {
        private final List<ClusterMember> members = new ArrayList<>();
        private final Map<String, Integer> numbers = new HashMap<>();
        private final IntStream.Builder from = IntStream.builder();
        private final IntStream.Builder to = IntStream.builder();
        private final DoubleStream.Builder values = DoubleStream.builder();
        private final List<Shared> shared = new ArrayList<>();
        private final List<String> notices = new ArrayList<>();
        private int links;

        /** Returns its number. A member whose id is known stays as it was first added. */
        public int add(ClusterMember member) {
            return numbers.computeIfAbsent(member.id(), _ -> {
                members.add(member);
                return members.size() - 1;
            });
        }

        /** The value is NaN if the terms hide it. */
        public void link(int one, int other, double value) {
            from.add(one);
            to.add(other);
            values.add(value);
            links++;
        }

        int links() {
            return links;
        }

        /** Says which links the graph lacks. */
        void note(String notice) {
            notices.add(notice);
        }

        void share(Shared some) {
            shared.add(some);
        }

        /** For a distance, a lower value means more alike. */
        public LinkGraph build(boolean isDistance) {
            return new LinkGraph(this, isDistance);
        }
    }
}
