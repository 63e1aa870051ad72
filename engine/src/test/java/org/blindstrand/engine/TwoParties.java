package org.blindstrand.engine;

import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.inBackground;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.channel.PipeEnd;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.run.Run;

/** Runs two halves of a protocol against each other, below the level of {@link Party}. */
public record TwoParties<G, E>(G garbler, E evaluator) {
    public static <G, E> TwoParties<G, E> run(Function<Link, G> garbler, Function<Link, E> evaluator) throws Exception {
        List<PipeEnd> ends = PipeEnd.pair();
        Future<E> evaluating = inBackground(() -> half(ends.getLast(), evaluator));
        return new TwoParties<>(half(ends.getFirst(), garbler), evaluating.get());
    }

    /** One party's semi-honest gates, once it has set up with the other. */
    public static SharedGates gates(Role role, Link link) {
        return new Garbling()
                .setUp(new Run(role, link, new SecureRandom(), Signatures.NONE, new byte[1], _ -> {}))
                .gates();
    }

    private static <T> T half(PipeEnd end, Function<Link, T> party) throws IOException {
        try (end;
                Link link = new Link(end, PATIENCE, false, _ -> {})) {
            T result = party.apply(link);
            link.flush();
            return result;
        }
    }
}
