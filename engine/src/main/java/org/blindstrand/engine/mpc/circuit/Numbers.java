package org.blindstrand.engine.mpc.circuit;

/**
 * Integer arithmetic in a kernel, on either kind of label. Every number carries its range, from which widths and table
 * sizes follow, so nothing overflows.
 *
 * @param <N> a number's wires
 */
public interface Numbers<N> {
    N constant(long value);

    /** Reads what {@link #write} wrote with the same range. */
    N read(int port, Range range);

    /** The value must be known to lie in the range. */
    void write(int port, N value, Range range);

    /** Narrows a number's range to a proved one. A value outside it would silently turn to garbage. */
    N assume(N value, Range range);

    N add(N a, N b);

    N subtract(N a, N b);

    N max(N a, N b);

    default N max(N a, N b, N c) {
        return max(max(a, b), c);
    }

    /** The table's entry for the garbler's symbol and the evaluator's. */
    N lookUp(PairTable table, Features rows, Features columns);

    N fromWord(Word word);

    Word toWord(N value);
}
