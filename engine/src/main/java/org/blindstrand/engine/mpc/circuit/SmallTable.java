package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A circuit with the fewest possible ANDs for some functions of up to four bits, found by search. A function is its truth
 * table in an int. XORs are free, so all that matters is the span of the inputs and the products so far; and since
 * (a ⊕ 1)·b = a·b ⊕ b, only functions that are 0 at 0 need be tried.
 */
final class SmallTable {
    static final int MOST_INPUTS = 4;

    /** Enough for every 4-bit S-box (Zajac, Jókay, 2014), and few enough for a quick search. */
    private static final int MOST_ANDS = 5;

    /** A factor is an index into the span: its bits name the inputs and earlier products that add up to it. */
    private record Product(int first, int second) {}

    private final List<Product> products;
    private final int[] span;

    private SmallTable(List<Product> products, int[] span) {
        this.products = products;
        this.span = span;
    }

    static int truthTable(int inputs, IntPredicate function) {
        return IntStream.range(0, 1 << inputs)
                .filter(function)
                .map(value -> 1 << value)
                .sum();
    }

    static Optional<SmallTable> search(int inputs, List<Integer> truthTables) {
        int[] span = {0};
        for (int i = 0; i < inputs; i++) {
            int mask = 1 << i;
            span = with(span, truthTable(inputs, value -> (value & mask) != 0));
        }
        SmallTable start = new SmallTable(List.of(), span);
        int[] targets = truthTables.stream()
                .mapToInt(table -> zeroAtZero(table, inputs))
                .distinct()
                .toArray();
        return IntStream.rangeClosed(0, MOST_ANDS)
                .mapToObj(ands -> start.complete(targets, ands))
                .flatMap(Optional::stream)
                .findFirst();
    }

    List<Bit> apply(KernelBuilder kernel, List<Bit> inputs, List<Integer> truthTables) {
        List<Bit> basis = new ArrayList<>(inputs);
        for (Product product : products) {
            basis.add(kernel.and(sum(kernel, basis, product.first()), sum(kernel, basis, product.second())));
        }
        List<Integer> members = Arrays.stream(span).boxed().toList();
        return truthTables.stream()
                .map(table -> sum(kernel, basis, members.indexOf(zeroAtZero(table, inputs.size())))
                        .invertedIf(table % 2 == 1))
                .toList();
    }

    private Optional<SmallTable> complete(int[] targets, int andsLeft) {
        int[] goal = span;
        for (int target : targets) {
            goal = setOf(goal).get(target) ? goal : with(goal, target);
        }
        int missing = Integer.numberOfTrailingZeros(goal.length / span.length);
        if (missing == 0 || missing > andsLeft) {
            return missing == 0 ? Optional.of(this) : Optional.empty();
        }
        List<Product> candidates = newProducts();
        BitSet wanted = setOf(goal);
        for (Product product : candidates) {
            // A product that the targets need can do no harm, so no other need be tried.
            if (wanted.get(valueOf(product))) {
                return then(product).complete(targets, andsLeft - 1);
            }
        }
        return candidates.stream()
                .limit(missing < andsLeft ? candidates.size() : 0)
                .flatMap(product -> then(product).complete(targets, andsLeft - 1).stream())
                .findFirst();
    }

    /** One for each way to enlarge the span. */
    private List<Product> newProducts() {
        List<Product> found = new ArrayList<>();
        BitSet seen = setOf(span);
        for (int second = 1; second < span.length; second++) {
            for (int first = 1; first < second; first++) {
                int value = span[first] & span[second];
                if (!seen.get(value)) {
                    found.add(new Product(first, second));
                    Arrays.stream(span).forEach(member -> seen.set(member ^ value));
                }
            }
        }
        return found;
    }

    private int valueOf(Product product) {
        return span[product.first()] & span[product.second()];
    }

    private SmallTable then(Product product) {
        return new SmallTable(
                Stream.concat(products.stream(), Stream.of(product)).toList(), with(span, valueOf(product)));
    }

    private static int[] with(int[] span, int function) {
        int[] larger = new int[2 * span.length];
        Arrays.setAll(larger, i -> i < span.length ? span[i] : span[i - span.length] ^ function);
        return larger;
    }

    private static BitSet setOf(int[] functions) {
        BitSet set = new BitSet();
        Arrays.stream(functions).forEach(set::set);
        return set;
    }

    private static int zeroAtZero(int truthTable, int inputs) {
        return truthTable % 2 == 0 ? truthTable : truthTable ^ ((1 << (1 << inputs)) - 1);
    }

    private static Bit sum(KernelBuilder kernel, List<Bit> basis, int members) {
        return IntStream.range(0, basis.size())
                .filter(i -> ((members >> i) & 1) == 1)
                .mapToObj(basis::get)
                .reduce(Bit.ZERO, kernel::xor);
    }
}
