package org.blindstrand.engine.compare.alignment;

import java.util.List;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Word;

/**
 * A {@link Cell} under unit costs, in three ANDs. Gains are 1 or 2, and differences are 0, 1 or 2. The parity of a new difference is
 * free once the step is known, so only the step and two high bits take ANDs.
 *
 * <p>Plain binary differences need four. Here a column's high bit counts only if its low bit is 0, so that 3 also stands for 1. An even
 * v′ = z − u is 2 exactly if u is 0, which makes that bit free too.
 */
final class UnitCell {
    private static final Range GAIN = new Range(1, 2);
    private static final Range DIFFERENCE = Range.upTo(2);

    private UnitCell() {}

    static boolean suits(Range gain, Range difference, int opening) {
        return opening == 0 && gain.equals(GAIN) && difference.equals(DIFFERENCE);
    }

    static void define(KernelBuilder kernel, Word gain) {
        Bit uOdd = kernel.readBit(Cell.ROW_STATE);
        Bit uTwo = kernel.readBit(Cell.ROW_STATE);
        Bit vOdd = kernel.readBit(Cell.COLUMN_STATE);
        Bit vHigh = kernel.readBit(Cell.COLUMN_STATE);

        Bit twoWithoutV = kernel.or(gain.bit(1), uTwo);
        // Either z is 2 and v is 0, or v alone makes z 2.
        Bit either = kernel.and(vOdd.not(), kernel.xor(twoWithoutV, vHigh));
        Bit nextUTwo = kernel.and(either, twoWithoutV);
        Bit zTwo = kernel.xor(twoWithoutV, kernel.xor(either, nextUTwo));

        write(kernel, Cell.STEP, zTwo.not(), zTwo);
        write(kernel, Cell.ROW_STATE, kernel.xor(zTwo.not(), vOdd), nextUTwo);
        Bit uZero = kernel.xor(uOdd, uTwo).not();
        write(kernel, Cell.COLUMN_STATE, kernel.xor(zTwo.not(), uOdd), uZero);
    }

    /** A column's difference in plain binary. */
    static Word plain(KernelBuilder kernel, Word column) {
        Bit odd = column.bit(0);
        List<Bit> bits = List.of(odd, kernel.and(column.bit(1), odd.not()));
        return new Word(DIFFERENCE, bits::get);
    }

    private static void write(KernelBuilder kernel, int port, Bit low, Bit high) {
        kernel.writeBit(port, low);
        kernel.writeBit(port, high);
    }
}
