package org.blindstrand.engine.mpc.program;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Word;

/** Gates on numbered wires, as a file lists them. The inputs are the first wires and the outputs the last. */
public final class Netlist {
    enum Kind {
        XOR,
        AND,
        INV,
        /** Its operand is the constant 0 or 1. */
        EQ,
        EQW
    }

    private static final List<Kind> KINDS = List.of(Kind.values());

    private final int wires;
    private final List<Integer> inputWidths;
    private final List<Integer> outputWidths;

    /** For each gate its kind, two operands and output. */
    private final Ints gates = new Ints();

    Netlist(int wires, List<Integer> inputWidths, List<Integer> outputWidths) {
        this.wires = wires;
        this.inputWidths = inputWidths;
        this.outputWidths = outputWidths;
    }

    public List<Integer> inputWidths() {
        return inputWidths;
    }

    public List<Integer> outputWidths() {
        return outputWidths;
    }

    void add(Kind kind, int a, int b, int out) {
        gates.add(KINDS.indexOf(kind));
        gates.add(a);
        gates.add(b);
        gates.add(out);
    }

    List<Word> apply(KernelBuilder kernel, List<Word> inputs) {
        Bit[] bits = new Bit[wires];
        for (int input = 0, next = 0; input < inputs.size(); input++) {
            for (int i = 0; i < inputWidths.get(input); i++) {
                bits[next++] = inputs.get(input).bit(i);
            }
        }
        for (int at = 0; at < gates.size(); at += 4) {
            int a = gates.get(at + 1);
            int b = gates.get(at + 2);
            bits[gates.get(at + 3)] = switch (KINDS.get(gates.get(at))) {
                case XOR -> kernel.xor(bits[a], bits[b]);
                case AND -> kernel.and(bits[a], bits[b]);
                case INV -> bits[a].not();
                case EQ -> Bit.of(a == 1);
                case EQW -> bits[a];
            };
        }
        List<Word> outputs = new ArrayList<>();
        int next = wires - total(outputWidths);
        for (int width : outputWidths) {
            outputs.add(Word.of(Arrays.asList(bits).subList(next, next + width), Bit.ZERO));
            next += width;
        }
        return outputs;
    }

    static int total(List<Integer> widths) {
        return widths.stream().mapToInt(Integer::intValue).sum();
    }
}
