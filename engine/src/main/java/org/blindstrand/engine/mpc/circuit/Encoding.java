package org.blindstrand.engine.mpc.circuit;

/** How a circuit's numbers are laid on wires. */
public enum Encoding {
    BINARY,
    ARITHMETIC,
    /** Binary, with nothing that relies on a party's honesty: symbols enter as codes, and no gate on what the garbler knows. */
    GUARDED,

    /** Binary, for secret sharing: no gate on what the garbler knows, and inputs that cost nothing. */
    SHARED,

    /** Binary, with a table of two symbols looked up by transfers, ahead of the gates that use its entries. */
    LOOKED_UP;

    public Numbers<?> numbers(KernelBuilder kernel) {
        return switch (this) {
            case BINARY, GUARDED, SHARED, LOOKED_UP -> new Words(kernel);
            case ARITHMETIC -> new Residues(kernel);
        };
    }
}
