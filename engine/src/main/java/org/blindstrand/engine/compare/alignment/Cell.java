package org.blindstrand.engine.compare.alignment;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.fields.CircuitVersion;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Features;
import org.blindstrand.engine.mpc.circuit.Kernel;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Numbers;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.TableLookup;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.jspecify.annotations.Nullable;

/**
 * The one recurrence of all alignment metrics: Gotoh's (1982), on differences (Suzuki, Kasahara, BMC Bioinformatics
 * 2018).
 *
 * <p>Let H be the best score with the cost of skipping every symbol so far added back, so that extending a gap is free
 * and opening one costs q. Neighbours then differ by a bounded amount, and a cell needs only
 *
 * <pre>
 *   u = H(i, j−1) − H(i−1, j−1) + q     x = (best score ending in a gap from the left) − H(i, j−1) + q
 *   v = H(i−1, j) − H(i−1, j−1) + q     y = likewise from above
 *   z = H(i, j) − H(i−1, j−1) + 2q = max(gain, u + x, v + y)
 * </pre>
 *
 * <p>where gain is the pair's score plus both skipping costs plus 2q. All five are at least 0; x and y are at most q;
 * and u + x, v + y and z are at most the largest gain, as a path to a cell can be cut short to reach its neighbour at no
 * more loss than that. With q = 0, x and y fold away.
 */
final class Cell {
    static final int ROW_SYMBOL = 0;
    static final int COLUMN_SYMBOL = 1;
    static final int ROW_STATE = 2;
    static final int COLUMN_STATE = 3;
    static final int STEP = 4;
    static final int DIAGONAL_STATE = 5;
    static final int GAIN = 6;

    final Kernel kernel;
    private final Features.Entrance rowEntrance;
    private final Features.Entrance columnEntrance;
    final Abilities abilities;

    /** Null if the cell looks its gain up itself. */
    final @Nullable TableLookup lookup;

    /** The range of u and v. */
    final Range difference;

    /** The range of z. */
    final Range step;

    /** The range of a local alignment's score. */
    final Range localScore;

    private final Scores scores;
    private final Range openGap;
    private final boolean isUnit;
    private final Map<Object, Kernel> companions = new ConcurrentHashMap<>();

    Cell(Scores scores, PairTable gains, Abilities abilities, Range localScore, CircuitVersion version) {
        this.scores = scores;
        this.abilities = abilities;
        this.localScore = localScore;
        int gapBound = scores.ends() == Scores.Ends.GLOBAL ? scores.opening() : scores.shortestGap();
        difference = Range.upTo(Math.max(gains.range().high(), 2L * gapBound));
        step = new Range(gains.range().low(), difference.high());
        openGap = Range.upTo(scores.opening());
        isUnit = version.hasUnitCell()
                && !abilities.arithmetic()
                && scores.ends() != Scores.Ends.LOCAL
                && UnitCell.suits(gains.range(), difference, scores.opening());

        lookup = abilities.lookups() ? new TableLookup(gains) : null;
        KernelBuilder builder = new KernelBuilder();
        Features rows = new Features(builder, abilities, ROW_SYMBOL, scores.symbols());
        Features columns = new Features(builder, abilities, COLUMN_SYMBOL, scores.symbols());
        define(abilities.numbers(builder), builder, gains, rows, columns);
        kernel = builder.build();
        rowEntrance = rows.entrance();
        columnEntrance = columns.entrance();
    }

    /** The gain of each pair. One below 0 would lose to a gap anyway. */
    static PairTable gains(Scores scores) {
        return new PairTable(
                scores.symbols(),
                (row, column) -> Math.max(
                        0,
                        scores.pair().applyAsInt(row, column)
                                + scores.deletion().get(row)
                                + scores.insertion().get(column)
                                + 2 * scores.opening()));
    }

    /** It follows from the gains and the abilities alone, so cells with other ranges of scores have the same. */
    Features.Entrance entrance(Role owner) {
        return owner == Role.PROPOSER ? rowEntrance : columnEntrance;
    }

    /** A kernel that sets the state of rows or columns: the given difference, and no open gap. */
    Kernel initialState(int initialDifference) {
        return kernel(initialDifference, builder -> writeInitialState(abilities.numbers(builder), initialDifference));
    }

    /** Reads the difference in a row's or a column's state from port 0. */
    Word readDifference(KernelBuilder builder, int state) {
        Word read = StepTotal.read(abilities.numbers(builder), difference);
        return isUnit && state == COLUMN_STATE ? UnitCell.plain(builder, read) : read;
    }

    /** A kernel that goes with this cell. It is built once for its name, and not for every pair. */
    Kernel kernel(Object name, Consumer<KernelBuilder> definition) {
        return companions.computeIfAbsent(name, _ -> {
            KernelBuilder builder = new KernelBuilder();
            definition.accept(builder);
            return builder.build();
        });
    }

    private <N> void writeInitialState(Numbers<N> numbers, int initialDifference) {
        numbers.write(0, numbers.constant(initialDifference), difference);
        numbers.write(0, numbers.constant(0), openGap);
    }

    private <N> void define(
            Numbers<N> numbers, KernelBuilder builder, PairTable gains, Features rows, Features columns) {
        N gain = lookup == null ? numbers.lookUp(gains, rows, columns) : numbers.fromWord(gains.read(builder, GAIN));
        if (isUnit) {
            UnitCell.define(builder, numbers.toWord(gain));
            return;
        }
        N u = numbers.read(ROW_STATE, difference);
        N fromLeft = numbers.assume(numbers.add(u, numbers.read(ROW_STATE, openGap)), difference);
        N v = numbers.read(COLUMN_STATE, difference);
        N fromAbove = numbers.assume(numbers.add(v, numbers.read(COLUMN_STATE, openGap)), difference);

        N z;
        if (scores.ends() == Scores.Ends.LOCAL) {
            z = localStep(numbers, new Words(builder), gain, fromLeft, fromAbove);
        } else {
            z = numbers.max(gain, fromLeft, fromAbove);
            numbers.write(STEP, z, step);
        }

        N reopened = numbers.subtract(z, numbers.constant(scores.opening()));
        numbers.write(ROW_STATE, numbers.subtract(z, v), difference);
        numbers.write(ROW_STATE, leadOf(numbers, fromLeft, reopened), openGap);
        numbers.write(COLUMN_STATE, numbers.subtract(z, u), difference);
        numbers.write(COLUMN_STATE, leadOf(numbers, fromAbove, reopened), openGap);
    }

    /** By how much extending a gap beats opening one here. */
    private <N> N leadOf(Numbers<N> numbers, N extended, N reopened) {
        N lead = numbers.assume(numbers.subtract(extended, reopened), new Range(Long.MIN_VALUE, scores.opening()));
        return numbers.max(numbers.constant(0), lead);
    }

    /**
     * Smith-Waterman's floor at 0 and its running maximum need the score itself, so each diagonal carries its last and
     * its best score as full words. The floor can matter only while the score is small.
     */
    private <N> N localStep(Numbers<N> numbers, Words words, N gain, N fromLeft, N fromAbove) {
        Word previous = words.read(DIAGONAL_STATE, localScore);
        long neutralStep = 2L * scores.shortestGap();
        Word small = words.min(previous, words.constant(Math.max(0, neutralStep - step.low())));
        N toZero = numbers.fromWord(words.subtract(words.constant(neutralStep), small));
        N z = numbers.max(numbers.max(gain, toZero), fromLeft, fromAbove);

        Word change = words.subtract(numbers.toWord(z), words.constant(neutralStep));
        Word score = words.assume(words.add(previous, change), localScore);
        Word best = words.read(DIAGONAL_STATE, localScore);
        words.write(DIAGONAL_STATE, score, localScore);
        words.write(DIAGONAL_STATE, words.max(best, score), localScore);
        return z;
    }
}
