package org.blindstrand.node.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.AcceptedComparison;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.RunSettings;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.receipts.Facts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.util.unit.DataSize;

@Tag("slow")
class CapacityTest {
    private static final long FIRST_BAND = 40;

    private final Capacity capacity = new Capacity(new RunSettings(
            4,
            1,
            DataSize.ofBytes(1),
            Duration.ofMinutes(2),
            Duration.ZERO,
            DataSize.ofBytes(100),
            DataSize.ofBytes(1),
            Duration.ZERO));

    @Test
    void aWiderBandTakesHeapFromOtherUnitsAndNeverMoreThanThereIs() {
        Run run = run();
        Capacity.Slot slot = capacity.take(run, 0).orElseThrow();

        assertThat(slot.grow(61)).isEqualTo(Capacity.Growth.NEVER);
        assertThat(slot.grow(60)).isEqualTo(Capacity.Growth.GRANTED);
        assertThat(capacity.take(run, 1)).isEmpty();
        slot.close();
        assertThat(capacity.take(run, 1)).isPresent();
    }

    @Test
    void aUnitThatCouldNotWidenBeginsAgainOnlyWhenThereIsRoom() {
        Run run = run();
        Capacity.Slot other = capacity.take(run, 1).orElseThrow();
        try (Capacity.Slot slot = capacity.take(run, 0).orElseThrow()) {
            assertThat(slot.grow(30)).isEqualTo(Capacity.Growth.NOT_NOW);
        }

        assertThat(capacity.take(run, 0)).isEmpty();
        other.close();
        assertThat(capacity.take(run, 0).orElseThrow().grow(30)).isEqualTo(Capacity.Growth.GRANTED);
    }

    private static Run run() {
        UUID id = UUID.randomUUID();
        Terms terms = Terms.parse(Map.of());
        List<Integer> lengths = List.of(4);
        Fingerprint key = Fingerprint.of(new byte[32]);
        var facts = new Facts(id, new Lab("A", key.hex()), new Lab("B", "other"), terms.canonical(), lengths, lengths);
        var invitation = new Invitation(URI.create("http://127.0.0.1"), id, key, "", "", Instant.EPOCH);
        Plan plan = Plan.of(terms, Pairing.array(lengths), Pairing.array(lengths));
        return new Run(
                new AcceptedComparison(
                        id, id, Role.PROPOSER, null, null, facts, Plan.PROTOCOL_VERSION, null, invitation),
                new Pairing(Role.PROPOSER, terms, lengths, lengths, plan, FIRST_BAND));
    }
}
