package org.blindstrand.node.graphs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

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

    /** The sets of two or more, each in ascending order. The largest come first, and equally large ones go by their first member. */
    public List<int[]> sets() {
        List<int[]> sets = new ArrayList<>();
        int[][] byRoot = new int[parents.length][];
        int[] filled = new int[parents.length];
        for (int member = 0; member < parents.length; member++) {
            int root = root(member);
            if (size(root) > 1) {
                if (filled[root] == 0) {
                    byRoot[root] = new int[size(root)];
                    sets.add(byRoot[root]);
                }
                byRoot[root][filled[root]++] = member;
            }
        }
        sets.sort(Comparator.comparingInt(set -> -set.length));
        return sets;
    }
}
