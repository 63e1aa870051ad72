package org.blindstrand.engine.mpc.program;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Nodes;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.jspecify.annotations.Nullable;

/** Records one piece of a circuit: its top level, or the body of a loop. What a body uses from outside becomes a parameter. */
final class Scope {
    final KernelBuilder kernel = new KernelBuilder();
    final Words words = new Words(kernel);
    final Layout proposerInputs = new Layout();
    final Layout responderInputs = new Layout();
    final Layout outputs = new Layout();

    private final @Nullable Scope outer;
    private final List<Draft> drafts = new ArrayList<>(List.of(new Draft()));
    private final Ints parameters = new Ints();

    /** For each parameter, the node of the outer scope that it starts from. */
    private final Ints arguments = new Ints();

    private final Map<Integer, Bit> captured = new HashMap<>();
    private final Map<Register, Word> values = new HashMap<>();
    private final Map<Register, Integer> firstParameters = new LinkedHashMap<>();
    private final Set<Register> written = new HashSet<>();

    Scope(@Nullable Scope outer) {
        this.outer = outer;
    }

    Word input(Role owner, Range range) {
        (owner == Role.PROPOSER ? proposerInputs : responderInputs).add(range);
        Word word = words.read(0, range);
        Ints inputs = owner == Role.PROPOSER ? drafts.getLast().proposerInputs : drafts.getLast().responderInputs;
        word.bits().forEach(bit -> inputs.add(bit.node()));
        return word;
    }

    void output(Word word) {
        outputs.add(word.range());
        word.bits().forEach(bit -> drafts.getLast().outputs.add(kernel.wireOf(bit)));
    }

    /** A word of this scope, or of one around it, on this scope's wires. */
    Word adopt(Scope home, Word word) {
        if (home.equals(this)) {
            return word;
        }
        Word outside = outer().adopt(home, word);
        return new Word(outside.range(), i -> capture(outside.bit(i)));
    }

    void declare(Register register, Word start) {
        values.put(register, start);
    }

    Word read(Register register) {
        return values.computeIfAbsent(register, _ -> {
            Word outside = outer().read(register);
            firstParameters.put(register, parameters.size());
            return new Word(register.range, i -> parameter(outside.bit(i)));
        });
    }

    void write(Register register, Word value) {
        // Its parameters carry it to the next turn, whether or not this one reads it.
        var _ = read(register);
        values.put(register, value);
        written.add(register);
    }

    /** Ends a scope that was opened in this one, and runs it so many times. */
    void repeat(long times, Scope body) {
        int[] next = body.parameters.toArray();
        int[] results = new int[next.length];
        Arrays.fill(results, Nodes.NONE);
        body.firstParameters.forEach((register, first) -> {
            if (body.written.contains(register)) {
                Word last = body.read(register);
                Word result = words.read(0, register.range);
                for (int i = 0; i < register.range.width(); i++) {
                    next[first + i] = body.kernel.wireOf(last.bit(i));
                    results[first + i] = result.bit(i).node();
                }
                write(register, result);
            }
        });
        drafts.getLast().loop = new Program.Loop(times, body.compile(next), body.arguments.toArray(), results);
        drafts.getLast().end = kernel.nodes().size();
        drafts.add(new Draft());
        proposerInputs.repeat(times, body.proposerInputs);
        responderInputs.repeat(times, body.responderInputs);
        outputs.repeat(times, body.outputs);
    }

    Program compile(int... results) {
        drafts.getLast().end = kernel.nodes().size();
        return SlotCompiler.compile(kernel.nodes(), parameters.toArray(), drafts, results);
    }

    private Bit capture(Bit outside) {
        return outside.isConstant()
                ? outside
                : captured.computeIfAbsent(outside.node(), node -> parameter(new Bit(node, false)))
                        .invertedIf(outside.inverted());
    }

    private Bit parameter(Bit outside) {
        Bit bit = kernel.readBit(0);
        parameters.add(bit.node());
        arguments.add(outer().kernel.wireOf(outside));
        return bit;
    }

    private Scope outer() {
        if (outer == null) {
            throw new InvalidInputException(
                    "a word or variable was used outside the loop or the computation that made it: carry values out of a loop in a variable that was made before it");
        }
        return outer;
    }
}
