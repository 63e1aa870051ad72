package org.blindstrand.node.graphs;

import java.util.Arrays;

/** Disjoint sets of the numbers from 0, with union by size and path halving (Tarjan and van Leeuwen, 1984). */
public final class UnionFind {
    /** A root holds its set's size, negated. */
    private final int[] parents;

    public UnionFind(int count) {
        parents = new int[count];
        Arrays.fill(parents, -1);
    }

    /** The same for all members of a set, until that is joined to another. */
    public int root(int member) {
        int at = member;
        while (parents[at] >= 0) {
            if (parents[parents[at]] >= 0) {
                parents[at] = parents[parents[at]];
            }
            at = parents[at];
        }
        return at;
    }

    /** Returns false if the two were in one set already. */
    public boolean join(int one, int other) {
        int first = root(one);
        int second = root(other);
        if (first == second) {
            return false;
        }
        int larger = parents[first] <= parents[second] ? first : second;
        int smaller = first + second - larger;
        parents[larger] += parents[smaller];
        parents[smaller] = larger;
        return true;
    }

    /** Of the member's set. */
    public int size(int member) {
        return -parents[root(member)];
    }
}
