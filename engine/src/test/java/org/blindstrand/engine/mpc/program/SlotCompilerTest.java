package org.blindstrand.engine.mpc.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.junit.jupiter.api.Test;

class SlotCompilerTest {
    @Test
    void slotsFollowTheWorkingSetAndNotTheGates() {
        Program program = chains(1, 2000);

        assertThat(Tally.of(program::run).ands()).isGreaterThan(50_000);
        assertThat(program.slots).isLessThan(1000);
    }

    @Test
    void independentGatesShareTheirBatches() {
        Program program = chains(64, 2);
        List<Integer> batches = new ArrayList<>();
        Gates counter = new CountingGates();

        program.run((Gates) Proxy.newProxyInstance(
                Gates.class.getClassLoader(), new Class<?>[] {Gates.class}, (_, method, arguments) -> {
                    if (method.getName().equals("and")) {
                        batches.add((Integer) arguments[3]);
                    }
                    return method.invoke(counter, arguments);
                }));

        assertThat(batches).isNotEmpty().allMatch(lanes -> lanes >= 64);
    }

    /** Fibonacci's sums of 32 bits, in chains that have nothing to do with each other. */
    private static Program chains(int count, int sums) {
        Tracer tracer = new Tracer();
        for (int chain = 0; chain < count; chain++) {
            List<Tracer.Value> pair = List.of(tracer.input(Role.PROPOSER, 32), tracer.input(Role.RESPONDER, 32));
            for (int sum = 0; sum < sums; sum++) {
                pair = List.of(
                        pair.getLast(),
                        tracer.compute(
                                pair,
                                (words, in) ->
                                        words.add(in.getFirst(), in.getLast()).slice(0, 32)));
            }
            tracer.output(pair.getLast());
        }
        return tracer.finish().program();
    }
}
