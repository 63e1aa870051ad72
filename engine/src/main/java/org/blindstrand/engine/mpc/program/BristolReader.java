package org.blindstrand.engine.mpc.program;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** Reads and checks a circuit in Bristol Fashion, the format of SCALE-MAMBA and MP-SPDZ. */
public final class BristolReader {
    /** Of gates, and of wires. */
    public static final int MOST = 5_000_000;

    private static final int MOST_VALUES = 1 << 16;

    private final TextFields fields;
    private final BitSet isSet = new BitSet();
    private int wires;

    private BristolReader(TextFields fields) {
        this.fields = fields;
    }

    public static Netlist read(Reader text) throws IOException {
        return new BristolReader(new TextFields(text)).netlist();
    }

    private Netlist netlist() throws IOException {
        startLine("the numbers of gates and wires");
        int gates = fields.number("the number of gates", MOST);
        wires = fields.number("the number of wires", MOST);
        fields.endLine("the number of wires");
        Netlist netlist = new Netlist(wires, widths("inputs"), widths("outputs"));
        int outputsLine = fields.place();
        isSet.set(0, Netlist.total(netlist.inputWidths()));
        for (int gate = 1; gate <= gates; gate++) {
            if (!fields.nextLine()) {
                throw fields.refusal(
                        "the file ends after " + (gate - 1) + " of the " + gates + " gates that its header announces");
            }
            readGate(netlist);
        }
        if (fields.nextLine()) {
            throw fields.refusal("the file goes on after the " + gates + " gates that its header announces");
        }
        int unset = isSet.nextClearBit(wires - Netlist.total(netlist.outputWidths()));
        if (unset < wires) {
            throw TextFields.refusal(outputsLine, "wire " + unset + " is an output, but no gate sets it");
        }
        return netlist;
    }

    private List<Integer> widths(String what) throws IOException {
        startLine("the widths of the " + what);
        int count = fields.number("the number of " + what, MOST_VALUES);
        List<Integer> widths = new ArrayList<>();
        for (int total = 0; widths.size() < count; ) {
            if (fields.hasLineEnded()) {
                throw fields.refusal(
                        "the line announces " + count + " " + what + " but has " + widths.size() + " widths"
                                + (widths.size() == 2 && what.equals("inputs")
                                        ? ". If this is the older Bristol format, 'A B C' here becomes the two lines '2 A B' and '1 C'"
                                        : ""));
            }
            widths.add(fields.number("a width", MOST));
            total += widths.getLast();
            if (total > wires) {
                throw fields.refusal(
                        "the " + what + " take more than the " + wires + " wires that the header announces");
            }
        }
        fields.endLine("the widths of the " + count + " " + what);
        if (Netlist.total(widths) == 0) {
            throw fields.refusal("the circuit has no " + what);
        }
        return List.copyOf(widths);
    }

    private void readGate(Netlist netlist) throws IOException {
        int ins = fields.number("the gate's number of inputs", 2 * MOST);
        int outs = fields.number("the gate's number of outputs", wires);
        Ints listed = new Ints();
        while (listed.size() < ins + outs) {
            // The operand of EQ is a constant, and a circuit with one has at least two wires.
            listed.add(fields.number("a wire", wires - 1));
        }
        String name = fields.next("the gate's name");
        Netlist.Kind kind = kindOf(name.toUpperCase(Locale.ROOT), ins, outs);
        fields.endLine("the gate's name");
        for (int i = 0; i < ins; i++) {
            checkOperand(kind, listed.get(i));
        }
        for (int i = 0; i < outs; i++) {
            int out = listed.get(ins + i);
            if (isSet.get(out)) {
                throw fields.refusal("wire " + out + " is an input, or has been set before");
            }
            isSet.set(out);
            // MAND lists all first operands, then all second ones.
            netlist.add(kind, listed.get(i), listed.get(ins - outs + i), out);
        }
    }

    private Netlist.Kind kindOf(String name, int ins, int outs) {
        Netlist.Kind kind = switch (name) {
            case "XOR" -> Netlist.Kind.XOR;
            case "AND", "MAND" -> Netlist.Kind.AND;
            case "INV", "NOT" -> Netlist.Kind.INV;
            case "EQ" -> Netlist.Kind.EQ;
            case "EQW" -> Netlist.Kind.EQW;
            default -> throw fields.refusal("found '" + name + "' where XOR, AND, INV, NOT, EQ, EQW or MAND should be");
        };
        int operands = kind == Netlist.Kind.XOR || kind == Netlist.Kind.AND ? 2 : 1;
        if (ins != operands * outs || (name.equals("MAND") ? outs == 0 : outs != 1)) {
            throw fields.refusal(name + " takes " + (operands == 1 ? "1 input" : "2 inputs") + " for "
                    + (name.equals("MAND") ? "each" : "1") + " output, not " + ins + " for " + outs);
        }
        return kind;
    }

    private void checkOperand(Netlist.Kind kind, int operand) {
        if (kind == Netlist.Kind.EQ && operand > 1) {
            throw fields.refusal("EQ takes the constant 0 or 1, not " + operand);
        }
        if (kind != Netlist.Kind.EQ && !isSet.get(operand)) {
            throw fields.refusal("wire " + operand + " is read before it is set");
        }
    }

    private void startLine(String what) throws IOException {
        if (!fields.nextLine()) {
            throw fields.refusal("the file ends before " + what);
        }
    }
}
