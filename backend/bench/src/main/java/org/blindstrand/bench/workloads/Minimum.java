package org.blindstrand.bench.workloads;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Circuit;
import org.blindstrand.engine.library.Computation;
import org.blindstrand.engine.library.Variable;
import org.blindstrand.engine.library.Word;

/**
 * The least of many 20-bit numbers, half of them from each party, taken 500 at a time (Henecka and Schneider, §4.2.4).
 *
 * @param blocks how many times 500
 */
public record Minimum(int blocks) implements Task {
    private static final int BITS = 20;
    private static final int EACH = 250;

    @Override
    public Computation computation() {
        return Computation.of(circuit -> {
            Variable least = circuit.variable(BITS, leastOfBlock(circuit));
            circuit.repeat(blocks - 1, () -> least.set(least.get().min(leastOfBlock(circuit))));
            circuit.output(least.get());
        });
    }

    @Override
    public Instance instance(Random random) {
        // A million uniform numbers would nearly always have 0 or 1 as their least, which a broken circuit might give
        // too.
        int floor = random.nextInt(1 << (BITS - 1));
        List<BigInteger> all = random.longs(2L * EACH * blocks, floor + 1L, 1 << BITS)
                .mapToObj(BigInteger::valueOf)
                .collect(Collectors.toCollection(ArrayList::new));
        all.set(random.nextInt(all.size()), BigInteger.valueOf(floor));
        return Instance.of(all.subList(0, EACH * blocks), all.subList(EACH * blocks, all.size()), Collections.min(all));
    }

    private static Word leastOfBlock(Circuit circuit) {
        return Blocks.least(Stream.of(Role.values())
                .flatMap(owner -> Blocks.inputs(circuit, owner, EACH, BITS).stream())
                .toList());
    }
}
