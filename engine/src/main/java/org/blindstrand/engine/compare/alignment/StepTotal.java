package org.blindstrand.engine.compare.alignment;

import java.util.List;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Numbers;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Sum;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.gates.Gates;

/** Adds up steps that arrive one at a time, a full batch at once. */
final class StepTotal {
    private final Gates gates;
    private final Range step;
    private final Routine toBits;
    private final Bus waiting;
    private final Bus bits;
    private final Sum sum;
    private int size;
    private long count;

    StepTotal(Gates gates, Cell cell, Range step) {
        this.gates = gates;
        this.step = step;
        Range excess = Range.upTo(step.size() - 1);
        toBits = cell.kernel(List.of("step", step), builder -> {
                    Words words = new Words(builder);
                    Word value = read(cell.abilities.numbers(builder), step);
                    words.write(1, words.subtract(value, words.constant(step.low())), excess);
                })
                .on(gates, gates.lanes());
        waiting = new Bus(gates, cell.kernel.width(Cell.STEP), gates.lanes());
        bits = new Bus(gates, excess.width(), gates.lanes());
        sum = new Sum(gates, excess.high());
    }

    /** Reads a number from port 0 as a word. */
    static <N> Word read(Numbers<N> numbers, Range range) {
        return numbers.toWord(numbers.read(0, range));
    }

    void add(Bus.Slice steps, int length) {
        gates.runOrCount(() -> gather(steps, length), () -> size += length);
        count += length;
    }

    private void gather(Bus.Slice steps, int length) {
        for (int done = 0; done < length; ) {
            int taken = Math.min(length - done, gates.lanes() - size);
            steps.bus().at(steps.index() + done).copyTo(waiting.at(size), taken);
            size += taken;
            done += taken;
            if (size == gates.lanes()) {
                drain();
            }
        }
    }

    Scalar total() {
        drain();
        long least = count * step.low();
        return Scalar.compute(
                gates,
                List.of("plus", least),
                List.of(sum.total()),
                (words, total) -> words.add(total.getFirst(), words.constant(least)));
    }

    private void drain() {
        toBits.run(size, waiting.at(0), bits.at(0));
        sum.add(bits, size);
        size = 0;
    }
}
