package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.terms;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import org.blindstrand.engine.compare.guest.GuestShare;
import org.blindstrand.engine.compare.guest.Splitter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A proposing guest hears from its helper how many records the other guest brought, and the helper may lie. */
@Tag("security")
class DroppedResultTest {
    private static final Terms TERMS = terms("guests", "both", "maxRecords", 3);

    /** The lie must fail for an exact match too, or it would hide the match and tell the helper of it. */
    @ParameterizedTest
    @CsvSource({"ACGTAC, 0", "ACGTAA, -1"})
    void aHelperCannotDropTheLastResult(String last, long score) throws IOException {
        Splitter proposer = split("ACGTAC");
        Splitter responder = split("NNNNNN", "ACGNNN", last);
        List<Long> masked = DryRun.runBoth(
                        Plan.of(TERMS, new int[] {6}, new int[] {6, 6, 6}),
                        shares(Role.PROPOSER, proposer, responder),
                        shares(Role.RESPONDER, proposer, responder),
                        (_, _) -> {})
                .getFirst()
                .maskedResult();

        assertThat(proposer.unmask(masked, GuestShare.digestOf(new int[] {6, 6, 6})))
                .contains(List.of(-6L, -3L, score));
        assertThat(proposer.unmask(masked.subList(0, 3), GuestShare.digestOf(new int[] {6, 6})))
                .isEmpty();
        assertThat(proposer.unmask(masked, GuestShare.digestOf(new int[] {6, 6, 7})))
                .isEmpty();
    }

    private static Splitter split(String... records) {
        return new Splitter(
                encode(TERMS, records).stream()
                        .map(record -> record.codesUnder(TERMS))
                        .toList(),
                4,
                new SecureRandom());
    }

    private static Contribution shares(Role node, Splitter proposer, Splitter responder) {
        return Contribution.of(List.of())
                .withShare(Role.PROPOSER, proposer.shareOf(node))
                .withShare(Role.RESPONDER, responder.shareOf(node));
    }
}
