package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.mpc.circuit.Nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * Records the gates of one lane of a {@link Kernel}, folding constants and sharing repeated gates as it goes.
 *
 * <p>A kernel meets its data at numbered ports. Each read takes a port's next field, and so does each write, so a port
 * that is read and written in the same order is updated in place.
 */
public final class KernelBuilder {
    static final int NONE = Nodes.NONE;

    record Output(int node, int port, int field) {}

    private final Nodes nodes = new Nodes();
    private final List<Output> outputs = new ArrayList<>();
    private final Map<Integer, Integer> fieldsRead = new HashMap<>();
    private final Map<Integer, Integer> fieldsWritten = new HashMap<>();

    public Bit readBit(int port) {
        return new Bit(read(port), false);
    }

    public void writeBit(int port, Bit bit) {
        write(port, bit.isConstant() ? add(Gate.constant(bit.inverted()), NONE, NONE) : nodeOf(bit));
    }

    public Bit xor(Bit a, Bit b) {
        boolean inverted = a.inverted() ^ b.inverted();
        if (a.isConstant() || b.isConstant()) {
            return new Bit(a.isConstant() ? b.node() : a.node(), inverted);
        }
        if (a.node() == b.node()) {
            return Bit.of(inverted);
        }
        int rest = Math.max(withoutTerm(a.node(), b.node()), withoutTerm(b.node(), a.node()));
        return new Bit(rest != NONE ? rest : addCommutative(Gate.XOR, a.node(), b.node()), inverted);
    }

    public Bit and(Bit a, Bit b) {
        if (a.equals(Bit.ZERO) || b.equals(Bit.ZERO) || a.equals(b.not())) {
            return Bit.ZERO;
        }
        if (a.equals(Bit.ONE) || a.equals(b)) {
            return b;
        }
        return b.equals(Bit.ONE) ? a : new Bit(addCommutative(Gate.AND, nodeOf(a), nodeOf(b)), false);
    }

    public Bit or(Bit a, Bit b) {
        return and(a.not(), b.not()).not();
    }

    public Bit select(Bit condition, Bit ifTrue, Bit ifFalse) {
        return xor(ifFalse, and(condition, xor(ifTrue, ifFalse)));
    }

    /** The sum of a full adder. It shares an XOR with {@link #majority}. */
    public Bit parity(Bit a, Bit b, Bit c) {
        return xor(xor(a, c), b);
    }

    /** The carry of a full adder, for one AND (Boyar, Peralta, Pochuev, 2000). */
    public Bit majority(Bit a, Bit b, Bit c) {
        if (a.isConstant() || b.isConstant()) {
            Bit other = a.isConstant() ? b : a;
            return (a.isConstant() ? a : b).inverted() ? or(other, c) : and(other, c);
        }
        return xor(c, and(xor(a, c), xor(b, c)));
    }

    public Kernel build() {
        return new Kernel(nodes, outputs);
    }

    /** For a compiler other than {@link Kernel}. */
    public Nodes nodes() {
        return nodes;
    }

    /** The node that carries any bit. */
    public int wireOf(Bit bit) {
        return bit.isConstant() ? add(bit.inverted() ? Gate.ONE : Gate.ZERO, NONE, NONE) : nodeOf(bit);
    }

    int read(int port) {
        return add(null, port, fieldsRead.merge(port, 1, Integer::sum) - 1);
    }

    void write(int port, int node) {
        outputs.add(new Output(node, port, fieldsWritten.merge(port, 1, Integer::sum) - 1));
    }

    int add(@Nullable Gate gate, int a, int b) {
        return nodes.indexOf(new Node(gate, a, b));
    }

    /** The node that carries a bit that is not constant. */
    int nodeOf(Bit bit) {
        return bit.inverted() ? add(Gate.NOT, bit.node(), NONE) : bit.node();
    }

    private int addCommutative(Gate gate, int a, int b) {
        return add(gate, Math.min(a, b), Math.max(a, b));
    }

    /** The other operand, if {@code sum} is an XOR of {@code term}. */
    private int withoutTerm(int sum, int term) {
        Node node = nodes.get(sum);
        if (!Gate.XOR.equals(node.gate())) {
            return NONE;
        }
        return node.a() == term ? node.b() : node.b() == term ? node.a() : NONE;
    }
}
