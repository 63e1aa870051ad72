package org.blindstrand.engine.compare.terms;

import java.util.Optional;
import java.util.stream.Stream;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.Scheme;
import org.blindstrand.engine.compare.fields.Fields;

/**
 * The terms that narrow the choice of a plan. One that is empty leaves that choice open.
 *
 * @param silent whether silent transfers may be used
 */
public record Choices(Optional<Method> method, Optional<Scheme> scheme, Optional<Network> network, boolean silent) {
    static Choices read(Fields terms, Optional<Scheme> scheme) {
        Optional<Method> method = oneOrAuto(terms, "method", Method.values());
        terms.omitIf("method", method.isEmpty());
        Optional<Network> network = terms.has("network") ? Optional.of(network(terms)) : Optional.empty();
        boolean silent = terms.flag("silentTransfers", true);
        terms.omitIf("silentTransfers", silent);
        return new Choices(method, scheme, network, silent);
    }

    static <T> Optional<T> oneOrAuto(Fields terms, String name, T[] values) {
        String chosen = terms.choice(
                name,
                Stream.concat(Stream.of("auto"), Stream.of(values).map(String::valueOf))
                        .toArray(String[]::new));
        return Stream.of(values)
                .filter(value -> String.valueOf(value).equals(chosen))
                .findFirst();
    }

    private static Network network(Fields terms) {
        Fields link = terms.object("network").knowing("megabits", "roundTripMs");
        return new Network(
                link.integer("megabits", Network.USUAL.megabits(), 1, Network.MOST_MEGABITS),
                link.integer("roundTripMs", Network.USUAL.roundTripMs(), 0, Network.MOST_ROUND_TRIP_MS));
    }
}
