package org.blindstrand.engine.mpc.circuit;

import static org.blindstrand.engine.mpc.circuit.KernelBuilder.NONE;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.blindstrand.engine.mpc.gates.NumberGates;
import org.blindstrand.engine.mpc.gates.Projection;

/**
 * Arithmetic on arithmetic labels, one wire to a number. Sums and constant multiples are free; a maximum, a look-up or
 * a conversion to bits is a projection, whose size is the range of what goes in.
 */
public final class Residues implements Numbers<Residues.Residue> {
    /** A wire's value plus a constant, which is applied only when the number is stored. */
    public record Residue(int node, long offset, Range range) {}

    /** A number spans more values than a projection can have rows. */
    public static final class TooWideException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        TooWideException(Range range) {
            super("a range of " + range.size() + " values from " + range.low() + " does not fit arithmetic labels");
        }
    }

    private final KernelBuilder kernel;
    private final Words words;

    Residues(KernelBuilder kernel) {
        this.kernel = kernel;
        this.words = new Words(kernel);
    }

    @Override
    public Residue constant(long value) {
        return new Residue(NONE, value, Range.of(value));
    }

    @Override
    public Residue read(int port, Range range) {
        return range.isConstant() ? constant(range.low()) : new Residue(kernel.read(port), 0, range);
    }

    @Override
    public void write(int port, Residue value, Range range) {
        if (range.isConstant()) {
            return;
        }
        int offset = small(value.offset());
        if (value.node() == NONE) {
            kernel.write(port, kernel.add(Gate.constant(offset), NONE, NONE));
        } else {
            kernel.write(port, offset == 0 ? value.node() : kernel.add(Gate.addConstant(offset), value.node(), NONE));
        }
    }

    @Override
    public Residue assume(Residue value, Range range) {
        Range narrowed = value.range().intersect(range);
        return narrowed.isConstant() ? constant(narrowed.low()) : new Residue(value.node(), value.offset(), narrowed);
    }

    @Override
    public Residue add(Residue a, Residue b) {
        int node = a.node() == NONE || b.node() == NONE
                ? Math.max(a.node(), b.node())
                : kernel.add(Gate.ADD, a.node(), b.node());
        return new Residue(node, a.offset() + b.offset(), a.range().plus(b.range()));
    }

    @Override
    public Residue subtract(Residue a, Residue b) {
        long offset = a.offset() - b.offset();
        if (a.node() == b.node()) {
            return constant(offset);
        }
        int node = a.node();
        if (b.node() != NONE) {
            node = kernel.add(Gate.SUBTRACT, node == NONE ? kernel.add(Gate.constant(0), NONE, NONE) : node, b.node());
        }
        return new Residue(node, offset, a.range().minus(b.range()));
    }

    /** A positive multiple, by doubling and adding. */
    Residue times(Residue a, long factor) {
        if (factor == 1) {
            return a;
        }
        Residue half = times(a, factor / 2);
        return factor % 2 == 0 ? add(half, half) : add(add(half, half), a);
    }

    @Override
    public Residue max(Residue a, Residue b) {
        if (b.node() == NONE && a.node() != NONE) {
            return max(b, a);
        }
        Residue lead = subtract(b, a);
        if (lead.range().high() <= 0 || lead.range().low() >= 0) {
            return lead.range().high() <= 0 ? a : b;
        }
        Residue excess = project(lead, Range.upTo(lead.range().high()), x -> Math.max(x, 0));
        return assume(add(a, excess), a.range().max(b.range()));
    }

    /** Of three numbers that each take the same two values, the sum tells the maximum: one projection, not two. */
    @Override
    public Residue max(Residue a, Residue b, Residue c) {
        Range range = a.range();
        if (range.size() != 2 || !range.equals(b.range()) || !range.equals(c.range())) {
            return max(max(a, b), c);
        }
        return project(add(add(a, b), c), range, sum -> sum > 3 * range.low() ? range.high() : range.low());
    }

    /**
     * A projection of the evaluator's symbol, through the row of the table that the garbler's symbol picks. With many
     * symbols and a plain table, such as equality of bytes, Boolean gates and a conversion cost less, and are used.
     */
    @Override
    public Residue lookUp(PairTable table, Features rows, Features columns) {
        int kinds = table.distinctColumns();
        if (kinds == 1 || table.ciphertextsOnBits() + table.planes() < Projection.rowsFor(kinds) - 1) {
            return fromWord(table.onBits(kernel, rows, columns));
        }
        long low = table.range().low();
        Projection projection = new Projection(
                0, kinds - 1, table.symbols(), (row, kind) -> small(table.entryOfKind(row, kind) - low), false);
        int kind = columns.number(table::kindOfColumn, Range.upTo(kinds - 1));
        return new Residue(kernel.add(Gate.projectKnown(projection), kind, rows.known()), low, table.range());
    }

    /** One ciphertext for each distinct wire of the word. */
    @Override
    public Residue fromWord(Word word) {
        Map<Integer, Long> weights = new LinkedHashMap<>();
        long base = word.range().decode(0);
        long offset = base;
        for (int i = 0; i < word.bits().size(); i++) {
            Bit bit = word.bit(i);
            long weight = word.range().decode(1L << i) - base;
            offset += bit.inverted() ? weight : 0;
            if (!bit.isConstant()) {
                weights.merge(bit.node(), bit.inverted() ? -weight : weight, Long::sum);
            }
        }
        Residue sum = constant(offset);
        for (Map.Entry<Integer, Long> entry : weights.entrySet()) {
            long weight = entry.getValue();
            // A negative weight w on a bit is w plus |w| on its inverse.
            int node = kernel.add(Gate.FROM_BIT, kernel.nodeOf(new Bit(entry.getKey(), weight < 0)), NONE);
            Residue term = times(new Residue(node, 0, Range.upTo(1)), Math.abs(weight));
            sum = add(add(sum, constant(Math.min(weight, 0))), term);
        }
        return assume(sum, word.range());
    }

    /** One projection for each bit of the distance from the range's low end. */
    @Override
    public Word toWord(Residue value) {
        long low = value.range().low();
        Word above = new Word(
                Range.upTo(value.range().size() - 1),
                i -> new Bit(projection(value, x -> ((x - low) >> i) & 1, true), false));
        return words.add(above, words.constant(low));
    }

    private Residue project(Residue value, Range range, LongUnaryOperator function) {
        return new Residue(projection(value, x -> function.applyAsLong(x) - range.low(), false), range.low(), range);
    }

    private int projection(Residue value, LongUnaryOperator function, boolean yieldsBit) {
        if (value.range().size() > Projection.MAX_ROWS) {
            throw new TooWideException(value.range());
        }
        Projection projection = new Projection(
                small(value.range().low() - value.offset()),
                small(value.range().high() - value.offset()),
                1,
                (table, x) -> small(function.applyAsLong(x + value.offset())),
                yieldsBit);
        return kernel.add(Gate.project(projection), value.node(), NONE);
    }

    private static int small(long value) {
        if (Math.abs(value) > NumberGates.MAX_MAGNITUDE) {
            throw new TooWideException(new Range(Math.min(0, value), Math.max(0, value)));
        }
        return (int) value;
    }
}
