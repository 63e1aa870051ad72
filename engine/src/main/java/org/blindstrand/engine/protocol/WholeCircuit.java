package org.blindstrand.engine.protocol;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.circuit.Scalar;
import org.blindstrand.engine.gates.Circuit;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.metric.Strand;
import org.blindstrand.engine.terms.Agreement;
import org.jspecify.annotations.Nullable;

/**
 * A whole comparison as one circuit. Each record enters once, so a party cannot be one thing to one pair and another
 * to the next.
 */
abstract sealed class WholeCircuit implements Circuit permits LabsCircuit, GuestsCircuit {
    final Schedule schedule;
    final Tile all;

    /** One party's part: a pass through the circuit that gives the back end its input bits, and its reading of the output. */
    record Entry(Consumer<Gates> enter, Reader reader) {}

    interface Reader {
        List<Long> read(byte[] bits) throws IOException;
    }

    WholeCircuit(Schedule schedule, Tile all) {
        this.schedule = schedule;
        this.all = all;
    }

    abstract Entry entryOf(Side side, Held held);

    static Shape shapeOf(CountingGates counter, int outputs, boolean toGarbler, boolean toEvaluator) {
        if (counter.inputs(Side.GARBLER) + counter.inputs(Side.EVALUATOR) > Agreement.MOST_WHOLE_INPUTS) {
            throw tooManyInputs();
        }
        return new Shape(
                (int) counter.inputs(Side.GARBLER),
                (int) counter.inputs(Side.EVALUATOR),
                counter.ands(),
                counter.constants(),
                outputs,
                toGarbler,
                toEvaluator);
    }

    static InvalidInputException tooManyInputs() {
        return new InvalidInputException("with guests, or beyond semi-honest security, the records may have at most "
                + Agreement.MOST_WHOLE_INPUTS + " bits in all");
    }

    /** A party that is not the owner passes no records. */
    List<List<Strand>> enter(Gates gates, Side owner, @Nullable List<byte[]> records) {
        return IntStream.range(0, all.records(owner).size())
                .mapToObj(record -> schedule.question()
                        .enter(
                                gates,
                                owner,
                                schedule.length(owner, record),
                                records == null ? null : records.get(record)))
                .toList();
    }

    List<Scalar> answers(Gates gates, List<List<Strand>> rows, List<List<Strand>> columns) {
        List<Question.Case> cases = IntStream.range(0, all.pairs())
                .mapToObj(pair -> new Question.Case(
                        rows.get(all.row(pair)).getFirst(),
                        columns.get(all.column(pair)),
                        schedule.attempts(all, pair).getFirst().band()))
                .toList();
        List<Scalar> answers = schedule.question().answers(gates, cases);
        if (schedule.reveal().nearest().isEmpty()) {
            return answers;
        }
        return answers.stream()
                .gather(Gatherers.windowFixed(columns.size()))
                .flatMap(row -> schedule.selection().choose(gates, row).stream())
                .toList();
    }
}
