package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A public table indexed by the garbler's symbol (the row) and the evaluator's (the column). On Boolean wires it is
 * looked up in the cheaper of two ways: a test for equality, if all unequal symbols score alike; or bit by bit, each a
 * {@link BitMatrix}.
 */
public final class PairTable {
    private final int[][] entries;
    private final Range range;

    /** What one step of the looked-up bits is worth, above the lowest entry. */
    private final int step;

    private final int planes;
    private final List<BitMatrix> matrices;
    private final int[] kindOfColumn;
    private final List<Integer> columnOfKind = new ArrayList<>();
    private final int ciphertextsByMatrices;
    private final int ciphertextsByEquality;

    public PairTable(int symbols, IntBinaryOperator entry) {
        entries = new int[symbols][symbols];
        for (int row = 0; row < symbols; row++) {
            for (int column = 0; column < symbols; column++) {
                entries[row][column] = entry.applyAsInt(row, column);
            }
        }
        int[] values = Arrays.stream(entries)
                .flatMapToInt(Arrays::stream)
                .distinct()
                .sorted()
                .toArray();
        range = new Range(values[0], values[values.length - 1]);
        step = values.length == 2 ? values[1] - values[0] : 1;
        planes = Range.upTo((range.size() - 1) / step).width();
        matrices = IntStream.range(0, planes).mapToObj(this::matrixOf).toList();
        ciphertextsByMatrices = matrices.stream().mapToInt(BitMatrix::rank).sum();
        ciphertextsByEquality = unequalSymbolsScoreAlike() ? costOfEquality() : Integer.MAX_VALUE;

        Map<List<Integer>, Integer> kinds = new HashMap<>();
        kindOfColumn = new int[symbols];
        Arrays.setAll(
                kindOfColumn,
                column -> kinds.computeIfAbsent(columnAt(column), _ -> {
                    columnOfKind.add(column);
                    return columnOfKind.size() - 1;
                }));
    }

    public int symbols() {
        return entries.length;
    }

    public int entry(int row, int column) {
        return entries[row][column];
    }

    public Range range() {
        return range;
    }

    int planes() {
        return planes;
    }

    int ciphertextsOnBits() {
        return Math.min(ciphertextsByMatrices, ciphertextsByEquality);
    }

    /** Symbols with the same column are of one kind, and share a row of a projection. */
    int distinctColumns() {
        return columnOfKind.size();
    }

    int kindOfColumn(int column) {
        return kindOfColumn[column];
    }

    int entryOfKind(int row, int kind) {
        return entries[row][columnOfKind.get(kind)];
    }

    Word onBits(KernelBuilder kernel, Features rows, Features columns) {
        IntFunction<Bit> plane = i -> matrices.get(i).evaluate(kernel, rows, columns);
        if (ciphertextsByEquality <= ciphertextsByMatrices) {
            Bit equal = equality(kernel, rows, columns);
            plane = i ->
                    rows.and(equal, row -> bit(i, row, row) != bit(i, 0, 1)).invertedIf(bit(i, 0, 1));
        }
        return ofPlanes(kernel, plane);
    }

    /** The entry whose bits a {@link TableLookup} has put into a port. */
    public Word read(KernelBuilder kernel, int port) {
        return ofPlanes(kernel, _ -> kernel.readBit(port));
    }

    /** The entries as the look-up's bits, by row and kind of column. */
    int[][] codes() {
        return Stream.of(entries)
                .map(row -> columnOfKind.stream()
                        .mapToInt(column -> (int) (row[column] - range.low()) / step)
                        .toArray())
                .toArray(int[][]::new);
    }

    private Word ofPlanes(KernelBuilder kernel, IntFunction<Bit> plane) {
        Words words = new Words(kernel);
        return planes == 1
                ? words.either(plane.apply(0), range.high(), range.low())
                : words.add(new Word(Range.upTo(range.size() - 1), plane), words.constant(range.low()));
    }

    private Bit equality(KernelBuilder kernel, Features rows, Features columns) {
        Deque<Bit> equal = new ArrayDeque<>();
        for (int i = 0; i < codeBits(); i++) {
            int mask = 1 << i;
            IntPredicate codeBit = symbol -> (symbol & mask) != 0;
            Bit same = kernel.xor(rows.bit(codeBit), columns.bit(codeBit)).not();
            equal.add(rows.paysForDepth() || equal.isEmpty() ? same : kernel.and(equal.remove(), same));
        }
        while (equal.size() > 1) {
            equal.add(kernel.and(equal.remove(), equal.remove()));
        }
        return equal.remove();
    }

    private int costOfEquality() {
        long varyingPlanes = IntStream.range(0, planes)
                .filter(i -> IntStream.range(0, symbols()).anyMatch(row -> bit(i, row, row) != bit(i, 0, 0)))
                .count();
        return 2 * (codeBits() - 1) + (int) varyingPlanes;
    }

    private boolean unequalSymbolsScoreAlike() {
        return symbols() > 1
                && IntStream.range(0, symbols())
                        .allMatch(row -> IntStream.range(0, symbols())
                                .allMatch(column -> row == column || entries[row][column] == entries[0][1]));
    }

    private int codeBits() {
        return Range.upTo(symbols() - 1).width();
    }

    private boolean bit(int plane, int row, int column) {
        return ((((entries[row][column] - range.low()) / step) >> plane) & 1) == 1;
    }

    private BitMatrix matrixOf(int plane) {
        List<BitSet> rows = new ArrayList<>();
        for (int row = 0; row < symbols(); row++) {
            rows.add(new BitSet());
            for (int column = 0; column < symbols(); column++) {
                rows.getLast().set(column, bit(plane, row, column));
            }
        }
        return new BitMatrix(rows);
    }

    private List<Integer> columnAt(int column) {
        return Arrays.stream(entries).map(row -> row[column]).toList();
    }
}
