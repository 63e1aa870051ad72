package org.blindstrand.engine.mpc.circuit;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes the entry of a table that a private index names. */
final class Lookup {
    private final KernelBuilder kernel;
    private final Words words;
    private final Map<List<Integer>, Optional<SmallTable>> searched = new HashMap<>();

    Lookup(KernelBuilder kernel, Words words) {
        this.kernel = kernel;
        this.words = words;
    }

    /** Every value in the index's range must have an entry. */
    Word of(Word index, List<Word> table) {
        int first = (int) index.range().low();
        int last = (int) index.range().high();
        List<Word> reachable = table.subList(first, last + 1);
        List<Bit> code = index.bits();
        int base = first >> code.size() << code.size();
        // Codes outside the range never occur. They repeat a neighbour, so that choosing between the two is free.
        IntFunction<Word> entry = value -> table.get(Math.clamp(base + value, first, last));
        if (!reachable.stream().allMatch(word -> word.range().isConstant())) {
            return tree(code, entry, 0);
        }
        Range range = reachable.stream().map(Word::range).reduce(Range::hull).orElseThrow();
        List<IntPredicate> functions = IntStream.range(0, range.width())
                .<IntPredicate>mapToObj(i -> value -> entry.apply(value).bit(i).equals(Bit.ONE))
                .toList();
        return new Word(range, ofConstants(code, functions)::get);
    }

    private Word tree(List<Bit> code, IntFunction<Word> entry, int base) {
        if (code.isEmpty()) {
            return entry.apply(base);
        }
        List<Bit> rest = code.subList(0, code.size() - 1);
        return words.select(code.getLast(), tree(rest, entry, base + (1 << rest.size())), tree(rest, entry, base));
    }

    private List<Bit> ofConstants(List<Bit> code, List<IntPredicate> functions) {
        if (code.size() <= SmallTable.MOST_INPUTS) {
            List<Integer> truthTables = functions.stream()
                    .map(function -> SmallTable.truthTable(code.size(), function))
                    .toList();
            Optional<SmallTable> found = searched.computeIfAbsent(
                    Stream.concat(Stream.of(code.size()), truthTables.stream()).toList(),
                    _ -> SmallTable.search(code.size(), truthTables));
            if (found.isPresent()) {
                return found.get().apply(kernel, code, truthTables);
            }
        }
        int shared = IntStream.rangeClosed(0, code.size())
                .boxed()
                .min(Comparator.comparingLong(
                        low -> (1L << low) - low + ((long) functions.size() << (code.size() - low))))
                .orElseThrow();
        return functions.stream()
                .map(function -> expand(code, shared, function))
                .toList();
    }

    /**
     * All outputs share the products of the lowest bits. Each higher bit x splits a function as f₀ ⊕ x·(f₀ ⊕ f₁), so the
     * cost grows as the root of the table's size (Boyar, Peralta, Pochuev, 2000).
     */
    private Bit expand(List<Bit> code, int shared, IntPredicate function) {
        if (code.size() == shared) {
            return Codes.apply(kernel, code, 1 << shared, function);
        }
        List<Bit> rest = code.subList(0, code.size() - 1);
        BitSet change = new BitSet();
        for (int value = 0; value < 1 << rest.size(); value++) {
            change.set(value, function.test(value) != function.test(value + (1 << rest.size())));
        }
        return kernel.xor(
                expand(rest, shared, function), kernel.and(code.getLast(), expand(rest, shared, change::get)));
    }
}
