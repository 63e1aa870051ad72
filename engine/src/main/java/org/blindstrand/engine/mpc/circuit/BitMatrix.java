package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A Boolean function of two symbols, split into f(row) ⊕ g(column) ⊕ Σ fₖ(row)·gₖ(column) with as few products as its
 * rank over GF(2) allows. Only the products cost gates.
 */
final class BitMatrix {
    private record Product(BitSet ofRow, BitSet ofColumn) {}

    private final BitSet rowPart = new BitSet();
    private final BitSet columnPart;
    private final List<Product> products = new ArrayList<>();

    BitMatrix(List<BitSet> rows) {
        // The emptiest symbol is the reference. Where one matches nothing, the two single parts vanish.
        int reference = IntStream.range(0, rows.size())
                .boxed()
                .min(Comparator.comparingInt(row -> rows.get(row).cardinality()))
                .orElseThrow();
        columnPart = rows.get(reference);
        List<BitSet> rest = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            BitSet remainder = (BitSet) rows.get(row).clone();
            remainder.xor(columnPart);
            if (remainder.get(reference)) {
                rowPart.set(row);
                remainder.flip(0, rows.size());
            }
            rest.add(remainder);
        }
        for (BitSet pivotRow : rest) {
            if (!pivotRow.isEmpty()) {
                products.add(eliminate(rest, (BitSet) pivotRow.clone()));
            }
        }
    }

    int rank() {
        return products.size();
    }

    Bit evaluate(KernelBuilder kernel, Features rows, Features columns) {
        Bit sum = kernel.xor(rows.bit(rowPart::get), columns.bit(columnPart::get));
        for (Product product : products) {
            sum = kernel.xor(sum, rows.and(columns.bit(product.ofColumn()::get), product.ofRow()::get));
        }
        return sum;
    }

    private static Product eliminate(List<BitSet> rows, BitSet pivotRow) {
        int pivotColumn = pivotRow.nextSetBit(0);
        BitSet ofRow = new BitSet();
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).get(pivotColumn)) {
                ofRow.set(row);
                rows.get(row).xor(pivotRow);
            }
        }
        return new Product(ofRow, pivotRow);
    }
}
