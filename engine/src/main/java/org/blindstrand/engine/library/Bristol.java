package org.blindstrand.engine.library;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.program.BristolReader;
import org.blindstrand.engine.mpc.program.Netlist;
import org.blindstrand.engine.mpc.program.Tracer;

/** A circuit from a file in Bristol Fashion, with the gates XOR, AND, INV, NOT, EQ, EQW and MAND. */
public final class Bristol {
    private final Netlist netlist;

    private Bristol(Netlist netlist) {
        this.netlist = netlist;
    }

    /**
     * Reads to the end of the text, and leaves it open.
     *
     * @throws InvalidInputException naming the line, if it is malformed or has more than 5,000,000 gates or wires
     */
    public static Bristol read(Reader text) throws IOException {
        return new Bristol(BristolReader.read(text));
    }

    /** In bits. There is at least one input. */
    public List<Integer> inputWidths() {
        return netlist.inputWidths();
    }

    /** In bits. */
    public List<Integer> outputWidths() {
        return netlist.outputWidths();
    }

    /** Adds the gates to the circuit that the words are of. Each input and output has its lowest bit on its lowest wire. */
    public List<Word> apply(List<Word> inputs) {
        if (inputs.size() != inputWidths().size()) {
            throw new InvalidInputException(
                    "the circuit takes " + inputWidths().size() + " inputs, not " + inputs.size());
        }
        for (int i = 0; i < inputs.size(); i++) {
            if (!Range.unsigned(inputWidths().get(i))
                    .contains(inputs.get(i).value.range())) {
                throw new InvalidInputException("input " + (i + 1) + " may not fit the circuit's "
                        + inputWidths().get(i) + " unsigned bits");
            }
        }
        Tracer tracer = inputs.getFirst().tracer;
        return tracer.apply(netlist, inputs.stream().map(word -> word.value).toList()).stream()
                .map(value -> new Word(tracer, value))
                .toList();
    }
}
