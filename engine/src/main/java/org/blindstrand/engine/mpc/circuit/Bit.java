package org.blindstrand.engine.mpc.circuit;

/** A Boolean wire of a kernel being built, or a constant. Inversion is only noted, until a gate needs it done. */
public record Bit(int node, boolean inverted) {
    public static final Bit ZERO = new Bit(KernelBuilder.NONE, false);
    public static final Bit ONE = ZERO.not();

    public static Bit of(boolean value) {
        return value ? ONE : ZERO;
    }

    public boolean isConstant() {
        return node == KernelBuilder.NONE;
    }

    public Bit not() {
        return invertedIf(true);
    }

    public Bit invertedIf(boolean condition) {
        return new Bit(node, inverted ^ condition);
    }
}
