package org.blindstrand.engine.mpc.program;

import java.util.List;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.jspecify.annotations.Nullable;

/** Follows a circuit's definition as it runs, once, and records each step in the loop that is open. */
public final class Tracer {
    /** A word, and the scope whose wires it is on. */
    public static final class Value {
        private final Scope home;
        private final Word word;

        private Value(Scope home, Word word) {
            this.home = home;
            this.word = word;
        }

        public Range range() {
            return word.range();
        }
    }

    /** All that is left of a definition. */
    public record Trace(Program program, Layout proposerInputs, Layout responderInputs, Layout outputs) {}

    private @Nullable Scope open = new Scope(null);

    public Value compute(List<Value> operands, Scalar.Formula formula) {
        return valueOf(
                formula.apply(open().words, operands.stream().map(this::wordOf).toList()));
    }

    public List<Value> apply(Netlist netlist, List<Value> inputs) {
        return netlist.apply(open().kernel, inputs.stream().map(this::wordOf).toList()).stream()
                .map(this::valueOf)
                .toList();
    }

    public Value input(Role owner, int bits) {
        return valueOf(open().input(owner, Range.unsigned(bits)));
    }

    public void output(Value value) {
        open().output(wordOf(value));
    }

    public Register declare(int bits, Value start) {
        Register register = new Register(bits);
        open().declare(register, fitted(register, start));
        return register;
    }

    public Value read(Register register) {
        return valueOf(open().read(register));
    }

    public void write(Register register, Value value) {
        open().write(register, fitted(register, value));
    }

    public void repeat(long times, Runnable body) {
        Scope outer = open();
        Scope inner = new Scope(outer);
        open = inner;
        try {
            body.run();
        } finally {
            open = outer;
        }
        outer.repeat(times, inner);
    }

    public Trace finish() {
        Scope top = open();
        open = null;
        return new Trace(top.compile(), top.proposerInputs, top.responderInputs, top.outputs);
    }

    private Word fitted(Register register, Value value) {
        if (!register.range.contains(value.range())) {
            int bits = register.range.width();
            throw new InvalidInputException("the word may not fit a variable of " + bits
                    + " unsigned bits: widen the variable, or take bits(0, " + bits + ") of the word");
        }
        return wordOf(value);
    }

    private Value valueOf(Word word) {
        return new Value(open(), word);
    }

    private Word wordOf(Value value) {
        return open().adopt(value.home, value.word);
    }

    private Scope open() {
        if (open == null) {
            throw new InvalidInputException("the circuit, or a word of it, was used after its definition had ended");
        }
        return open;
    }
}
