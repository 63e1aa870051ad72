package org.blindstrand.engine.library;

import static org.blindstrand.engine.Runs.PATIENCE;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

@Tag("security")
class FreshComputationTest {
    static final List<Protocol> PROTOCOLS =
            List.of(Protocol.TWO_ROW, Protocol.SEMI_HONEST, Protocol.covert(2, Views.KEY), Protocol.MALICIOUS);

    private static final Computation RICHER = Computation.of(
            circuit -> circuit.output(circuit.input(Role.PROPOSER, 8).atLeast(circuit.input(Role.RESPONDER, 8))));

    @ParameterizedTest
    @FieldSource("PROTOCOLS")
    void twoRunsOnTheSameInputsShareOnlyTheirGreeting(Protocol protocol) throws IOException {
        Views.Half half = (role, channel) -> RICHER.run(protocol, role, Numbers.of(15), channel, PATIENCE);

        Map<Role, byte[]> first = Views.sent(half);

        Views.sent(half).forEach((role, sent) -> Views.assertNothingRepeats(first.get(role), sent, Sha256.BYTES, 0));
    }
}
