package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.terms;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.compare.guest.Splitter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** After its public greeting, a party sends no label, seed, nonce or point that it sent in a run on the same inputs. */
@Tag("security")
class FreshRunsTest {
    private static final String RECORD = "ACGTA";
    private static final int[] LENGTH = {RECORD.length()};
    private static final Map<String, Object> ONE_BIT = json("what", "within", "threshold", 2);
    private static final int GREETING_BYTES = 36;
    private static final int RESUMING_BYTES = 36;

    @Test
    void withBooleanLabels() throws IOException {
        checkResumable(terms("scheme", "boolean"));
    }

    @Test
    @Tag("slow")
    void withLookUps() throws IOException {
        Plan plan = Plan.candidates(terms(), LENGTH, LENGTH, Constraints.NONE).stream()
                .filter(candidate -> candidate.method() == Method.GARBLING && candidate.usesSilentTransfers())
                .findFirst()
                .orElseThrow();
        check(plan, Map.of(), Long.BYTES);
    }

    @Test
    void withArithmeticLabels() throws IOException {
        checkResumable(terms("scheme", "arithmetic"));
    }

    @Test
    void withProducts() throws IOException {
        checkResumable(terms("metric", "hamming", "method", "products"));
    }

    /** This is also what a retry does, as it draws all its secrets anew. */
    @Test
    @Tag("slow")
    void withSharing() throws IOException {
        checkResumable(terms("method", "sharing"));
    }

    /** If the padding of sets were no secret, both parties would have the same, and it would count as shared. */
    @Test
    void withThePaddingOfSets() throws IOException {
        Terms terms = terms("metric", "shared-variants", "method", "garbling");
        List<Sequence> set = encode(terms, "a");
        int[] length = {set.getFirst().length()};

        Outcome outcome = DryRun.run(Plan.of(terms, length, length), set, set, (_, _) -> {});

        assertThat(Runs.value(outcome)).isEqualTo(1);
    }

    @Test
    void atTheCovertLevel() throws IOException {
        Terms terms = terms("security", "covert", "deterrence", 0.5, "reveal", ONE_BIT);
        check(terms, Map.of(), 0);
    }

    @Test
    void atTheMaliciousLevel() throws IOException {
        check(terms("security", "malicious", "reveal", ONE_BIT), Map.of(), 0);
    }

    /** The run ends with a byte for each bit of the output, and 16 of those could repeat by chance. */
    @Test
    void withAGuest() throws IOException {
        Terms terms = terms("guests", "responder");
        var guest = new Splitter(List.of(encode(terms, RECORD).getFirst().codesUnder(terms)), 4, new SecureRandom());
        check(terms, Map.of(Role.RESPONDER, guest), 200);
    }

    /** The share of a small result is mostly zeros. */
    private static void checkResumable(Terms terms) throws IOException {
        check(terms, Map.of(), Long.BYTES);
    }

    private static void check(Terms terms, Map<Role, Splitter> guests, int fromEnd) throws IOException {
        check(Plan.of(terms, LENGTH, LENGTH), guests, fromEnd);
    }

    private static void check(Plan plan, Map<Role, Splitter> guests, int fromEnd) throws IOException {
        Terms terms = plan.terms();
        Views.Half half = (role, channel) -> {
            Contribution own = Contribution.of(guests.containsKey(role) ? List.of() : encode(terms, RECORD))
                    .with(Views.KEY);
            for (Map.Entry<Role, Splitter> guest : guests.entrySet()) {
                own = own.withShare(guest.getKey(), guest.getValue().shareOf(role));
            }
            Party.run(plan, role, own, channel, PATIENCE, (_, _) -> {});
        };
        Map<Role, byte[]> first = Views.sent(half);
        Views.sent(half).forEach((role, sent) -> {
            int greeting = GREETING_BYTES + (terms.isResumable() && role == Role.PROPOSER ? RESUMING_BYTES : 0);
            Views.assertNothingRepeats(first.get(role), sent, greeting, fromEnd);
        });
    }
}
