package org.blindstrand.engine.library;

import static org.blindstrand.engine.Runs.PATIENCE;

import java.io.IOException;
import java.util.List;
import org.blindstrand.engine.Pins;
import org.blindstrand.engine.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A program on this release must run against the same program on an older one. */
@Tag("pins")
class PinnedComputationTest {
    private static final Computation MANY_OPERATIONS = Computation.of(circuit -> {
        Word a = circuit.input(Role.PROPOSER, 8);
        Word b = circuit.input(Role.RESPONDER, 8);
        Variable total = circuit.variable(16, circuit.constant(7));
        circuit.repeat(3, () -> total.set(total.get().plus(a.times(b)).bits(0, 16)));
        circuit.output(total.get());
        circuit.output(a.atLeast(b).not().select(a.xor(b), a.or(b)).countOnes());
        circuit.output(a.bits(0, 2).lookUp(5, 1, 9, 4).max(a.minus(b)).equalTo(b));
    });

    static List<Protocol> protocols() {
        return List.of(
                Protocol.SEMI_HONEST,
                Protocol.TWO_ROW,
                Protocol.covert(2, Pins.KEY),
                Protocol.MALICIOUS,
                Protocol.SHARING);
    }

    @ParameterizedTest
    @MethodSource("protocols")
    void everyByteOfARunIsPinned(Protocol protocol) throws IOException {
        Pins.checkRun(
                "library." + protocol.toString().replace(' ', '-'),
                (role, channel, random) -> MANY_OPERATIONS.run(
                        protocol, role, Numbers.of(role == Role.PROPOSER ? 77 : 203), channel, PATIENCE, random));
    }
}
