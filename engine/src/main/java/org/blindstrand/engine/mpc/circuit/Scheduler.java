package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What both compilers do with recorded nodes: drop those that no output needs, put the others in order, and give each a slot
 * that is used again once the node has been read for the last time.
 */
public final class Scheduler {
    /** The slot for a result that nothing reads, and for an operand that a gate does not have. */
    private static final int BIN = 0;

    /** A sort key has four fields: ANDs before the gate, free gates since the last of them, its kind, and its place. */
    private static final int FIELD = 16;

    /** The most gates that {@link #byDepth} takes. */
    public static final int WINDOW = (1 << 15) - 1;

    private final Nodes nodes;
    private final int[] usesLeft;
    private final int[] slotOf;
    private final int[] freeSlots;
    private int free;
    private int slots = BIN + 1;

    /** The outputs are the nodes that are read from outside, once for each such use. */
    public Scheduler(Nodes nodes, IntStream outputs) {
        this.nodes = nodes;
        usesLeft = new int[nodes.size()];
        slotOf = new int[nodes.size()];
        freeSlots = new int[nodes.size()];
        outputs.forEach(this::countUse);
        for (int index = nodes.size() - 1; index >= 0; index--) {
            Nodes.Node node = nodes.get(index);
            if (isLive(index) && node.gate() != null) {
                countUse(node.a());
                countUse(node.b());
            }
        }
    }

    /** Whether anything is still to read the node. */
    public boolean isLive(int node) {
        return usesLeft[node] > 0;
    }

    /**
     * Sorts gates into layers of one kind that do not depend on each other. Each gate comes as early as its operands allow.
     *
     * @param gates nodes in rising order
     * @param kinds all their gates, in the order that a depth runs them
     */
    public List<int[]> byDepth(int[] gates, List<Gate> kinds) {
        long[] depths = new long[gates.length];
        long[] keys = new long[gates.length];
        for (int i = 0; i < keys.length; i++) {
            Nodes.Node node = nodes.get(gates[i]);
            int a = Arrays.binarySearch(gates, 0, i, node.a());
            int b = Arrays.binarySearch(gates, 0, i, node.b());
            long depth = Math.max(a < 0 ? 0 : depths[a], b < 0 ? 0 : depths[b]);
            depths[i] = Gate.AND.equals(node.gate()) ? ((depth >>> FIELD) + 1) << FIELD : depth + 1;
            keys[i] = (((depths[i] << FIELD) | kinds.indexOf(node.gate())) << FIELD) | i;
        }
        Arrays.sort(keys);
        List<int[]> layers = new ArrayList<>();
        for (int first = 0, end = 1; first < keys.length; end++) {
            if (end == keys.length || keys[end] >>> FIELD != keys[first] >>> FIELD) {
                layers.add(Arrays.stream(keys, first, end)
                        .mapToInt(key -> gates[(char) key])
                        .toArray());
                first = end;
            }
        }
        return layers;
    }

    /** Gives a node that is now written its slot. */
    public int place(int node) {
        if (node == Nodes.NONE || !isLive(node)) {
            return BIN;
        }
        slotOf[node] = free > 0 ? freeSlots[--free] : slots++;
        return slotOf[node];
    }

    /** The slot of a node that is now read. */
    public int use(int node) {
        if (node == Nodes.NONE) {
            return BIN;
        }
        if (--usesLeft[node] == 0) {
            freeSlots[free++] = slotOf[node];
        }
        return slotOf[node];
    }

    /** How many have been given out. */
    public int slots() {
        return slots;
    }

    private void countUse(int node) {
        if (node != Nodes.NONE) {
            usesLeft[node]++;
        }
    }
}
