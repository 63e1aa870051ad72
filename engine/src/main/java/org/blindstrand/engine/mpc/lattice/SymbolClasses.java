package org.blindstrand.engine.mpc.lattice;

import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.PairTable;

/** Groups the hasher's symbols that have the same entries in a table, so that each group needs at most one feature. */
final class SymbolClasses {
    private final int[] classOf;

    /** For each of the encryptor's symbols and each class. */
    private final int[][] entries;

    SymbolClasses(PairTable table, Role encryptor) {
        List<List<Integer>> lines = IntStream.range(0, table.symbols())
                .mapToObj(own -> IntStream.range(0, table.symbols())
                        .mapToObj(
                                other -> encryptor == Role.PROPOSER ? table.entry(other, own) : table.entry(own, other))
                        .toList())
                .toList();
        List<List<Integer>> classes = lines.stream().distinct().toList();
        classOf = lines.stream().mapToInt(classes::indexOf).toArray();
        entries = IntStream.range(0, table.symbols())
                .mapToObj(symbol ->
                        classes.stream().mapToInt(line -> line.get(symbol)).toArray())
                .toArray(int[][]::new);
    }

    int count() {
        return entries[0].length;
    }

    int of(int hashersSymbol) {
        return classOf[hashersSymbol];
    }

    /** A symbol of each class. */
    byte[] oneOfEach() {
        byte[] symbols = new byte[count()];
        for (int symbol = 0; symbol < classOf.length; symbol++) {
            symbols[classOf[symbol]] = (byte) symbol;
        }
        return symbols;
    }

    /** By class. */
    int[] entries(int encryptorsSymbol) {
        return entries[encryptorsSymbol];
    }
}
