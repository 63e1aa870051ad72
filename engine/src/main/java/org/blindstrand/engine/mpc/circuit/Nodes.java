package org.blindstrand.engine.mpc.circuit;

import java.util.Arrays;
import java.util.Objects;
import org.blindstrand.engine.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The distinct gates that a {@link KernelBuilder} has recorded, in primitive arrays, since there may be millions. */
public final class Nodes {
    public static final int NONE = -1;
    public static final int MOST = 1 << 24;

    /** A gate on earlier nodes; or, without a gate, field {@code b} of port {@code a}. */
    public record Node(@Nullable Gate gate, int a, int b) {}

    private @Nullable Gate[] gates = new Gate[16];
    private int[] operands = new int[2 * gates.length];

    /** Each node's index plus one, by open addressing. */
    private int[] table = new int[2 * gates.length];

    private int size;

    Nodes() {}

    public int size() {
        return size;
    }

    public Node get(int index) {
        return new Node(gates[index], operands[2 * index], operands[2 * index + 1]);
    }

    /** Adds the node if it is new. */
    int indexOf(Node node) {
        if (size == gates.length) {
            grow();
        }
        int place = placeOf(node);
        if (table[place] == 0) {
            gates[size] = node.gate();
            operands[2 * size] = node.a();
            operands[2 * size + 1] = node.b();
            table[place] = ++size;
        }
        return table[place] - 1;
    }

    private int placeOf(Node node) {
        int hash = (Objects.hashCode(node.gate()) + node.a() * 0x2545_F491 + node.b()) * 0x9E37_79B9;
        int place = hash >>> Integer.numberOfLeadingZeros(table.length - 1);
        while (table[place] != 0 && !get(table[place] - 1).equals(node)) {
            place = (place + 1) % table.length;
        }
        return place;
    }

    private void grow() {
        if (size == MOST) {
            throw new InvalidInputException(
                    "the circuit has more than " + MOST + " gates in one piece: put what repeats in a loop");
        }
        gates = Arrays.copyOf(gates, 2 * size);
        operands = Arrays.copyOf(operands, 4 * size);
        table = new int[4 * size];
        for (int index = 0; index < size; index++) {
            table[placeOf(get(index))] = index + 1;
        }
    }
}
