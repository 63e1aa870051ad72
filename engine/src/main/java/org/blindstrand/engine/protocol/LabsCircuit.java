package org.blindstrand.engine.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.circuit.Range;
import org.blindstrand.engine.circuit.Scalar;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;
import org.blindstrand.engine.metric.Strand;
import org.blindstrand.engine.terms.Reveal;

/** The whole circuit between two labs that hold their own records. */
final class LabsCircuit extends WholeCircuit {
    private final List<Range> ranges;
    private final Shape shape;

    LabsCircuit(Schedule schedule, Tile all) {
        super(schedule, all);
        CountingGates counter = new CountingGates();
        ranges = answersTo(counter, Map.of()).stream().map(Scalar::range).toList();
        Reveal reveal = schedule.reveal();
        shape = shapeOf(
                counter, ranges.stream().mapToInt(Range::width).sum(), reveal.toProposer(), reveal.toResponder());
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public Wires run(Gates gates) {
        Wires outputs = gates.allocate(shape.outputs());
        int next = 0;
        for (Scalar answer : answersTo(gates, Map.of())) {
            for (int bit = 0; bit < answer.range().width(); bit++) {
                answer.wires().bus().vector(bit).copyTo(answer.wires().index(), outputs, next++, 1);
            }
        }
        return outputs;
    }

    @Override
    Entry entryOf(Side side, Held held) {
        return new Entry(
                gates -> answersTo(gates, Map.of(side, held.records())),
                bits -> shape.isDue(side) ? decode(bits) : List.of());
    }

    private List<Scalar> answersTo(Gates gates, Map<Side, List<byte[]>> known) {
        List<List<Strand>> rows = enter(gates, Side.GARBLER, known.get(Side.GARBLER));
        return answers(gates, rows, enter(gates, Side.EVALUATOR, known.get(Side.EVALUATOR)));
    }

    private List<Long> decode(byte[] bits) throws CheatingException {
        List<Long> answers = new ArrayList<>();
        int next = 0;
        for (Range range : ranges) {
            long word = 0;
            for (int bit = 0; bit < range.width(); bit++) {
                word |= (long) bits[next++] << bit;
            }
            answers.add(range.decode(word));
            if (answers.getLast() < range.low() || answers.getLast() > range.high()) {
                throw new CheatingException("the circuit gave a result that no records could");
            }
        }
        return answers;
    }
}
