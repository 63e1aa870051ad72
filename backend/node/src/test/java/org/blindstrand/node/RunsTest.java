package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;
import static org.blindstrand.node.TwoLabs.bases;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.RefusedException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class RunsTest {
    @Test
    void realGenomesAreWithinTheDefaultLimits() {
        String bacterium = ALPHA.upload(bases(1, 5_000_000));

        estimate(ALPHA.upload(bases(2, 197_000)), Map.of(), List.of(197_000)).expect(200);
        estimate(bacterium, Map.of("reveal", Map.of("what", "within", "threshold", 100)), List.of(5_000_000))
                .expect(200);
        assertThat(estimate(bacterium, Map.of("band", "off", "method", "garbling"), List.of(5_000_000))
                        .expectProblem(422, "comparison-too-large"))
                .contains("21,990,232,555,520");
    }

    @Test
    void whatWouldNotFitTheHeapIsRefused() {
        assertThat(estimate(ALPHA.upload("ACG"), Map.of("metric", "smith-waterman"), List.of(400_000_000))
                        .expectProblem(422, "comparison-too-large"))
                .contains("memory");
    }

    @Test
    void tooManyDistinctLengthsAreRefusedBeforePlanning() {
        String records = IntStream.rangeClosed(1, 60)
                .mapToObj(length -> ">r" + length + "\n" + "A".repeat(length))
                .collect(Collectors.joining("\n"));
        List<Integer> lengths = IntStream.rangeClosed(1, 60).boxed().toList();

        assertThat(estimate(ALPHA.upload(records), Map.of("maxRecords", 60), lengths)
                        .expectProblem(422, "comparison-too-large"))
                .contains("3,600 distinct pairs");
    }

    @Test
    void twoAccountsOfOneNodeCompare() {
        JsonNode proposed = ALPHA.propose("ACGT", Map.of());
        LabUser colleague = LabUser.newMember(ALPHA);

        colleague.accept(invitation(proposed), colleague.upload("AGT")).expect(201);

        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void fiftyGenomesOfFiftyLengthsASideAreAccepted() {
        String genomes = LabUser.fasta(
                IntStream.range(0, 50).mapToObj(i -> bases(i, 197_000 + i)).toArray(String[]::new));
        JsonNode proposed = ALPHA.propose(genomes, Map.of("maxRecords", 50, "band", "auto"));

        JsonNode accepted = BETA.accept(invitation(proposed), genomes).expect(201);

        BETA.cancel(accepted).expect(200);
        ALPHA.ended(proposed, "cancelled");
    }

    @Test
    void aRunThatIsCancelledInTheQueueIsRefunded() throws IOException {
        JsonNode proposed = ALPHA.propose(LabUser.freshBases(40), Map.of());
        String dataset = proposed.get("datasetId").asString();
        var _ = new ScriptedResponder(proposed, 4);
        assertThat(ALPHA.current(proposed).at("/progress/stage").asString()).isEqualTo("queued");
        assertThat(ConsentTest.spent(ALPHA, dataset)).isPositive();

        ALPHA.cancel(proposed).expect(200);

        assertThat(ConsentTest.spent(ALPHA, dataset)).isZero();
    }

    @Test
    void garbageInPlaceOfTheProtocolFailsTheRunAndIsNotRefunded() throws IOException {
        JsonNode proposed = ALPHA.propose(LabUser.freshBases(40), Map.of());

        var responder = new ScriptedResponder(proposed, 4);
        for (int attempt = 0; attempt < 5; attempt++) {
            try (PeerConnection connection = responder.start()) {
                connection.write(ByteBuffer.allocate(1000));
            }
        }

        assertThatThrownBy(responder::start).isInstanceOf(RefusedException.class);
        assertThat(ALPHA.ended(proposed, "failed").at("/error/code").asString()).isEqualTo("connection-lost");

        assertThat(ConsentTest.spent(ALPHA, proposed.get("datasetId").asString()))
                .isPositive();
    }

    @Test
    void aFinalWriteThatLosesItsConnectionIsRepeated() {
        JsonNode proposed = ALPHA.propose("ACGT", Map.of());
        ALPHA.db().sql("""
                        create sequence attempts;
                        create function hang_up() returns trigger language plpgsql as $$
                        begin
                            if nextval('attempts') <= 2 then perform pg_terminate_backend(pg_backend_pid()); end if;
                            return new;
                        end $$;
                        create trigger hang_up before update on comparisons
                            for each row when (new.state = 'succeeded') execute function hang_up()""").update();
        try {
            BETA.accept(invitation(proposed), "AGT").expect(201);

            assertThat(ALPHA.ended(proposed, "succeeded")
                            .at("/result/pairs/0/value")
                            .asInt())
                    .isEqualTo(1);
            assertThat(ALPHA.db()
                            .sql("select last_value from attempts")
                            .query(Long.class)
                            .single())
                    .isGreaterThanOrEqualTo(3);
        } finally {
            ALPHA.db()
                    .sql("drop function hang_up cascade; drop sequence attempts")
                    .update();
        }
    }

    private static TestNode.Answer estimate(String dataset, Map<String, ?> terms, List<Integer> responderLengths) {
        return ALPHA.post("/plans", Map.of("datasetId", dataset, "terms", terms, "responderLengths", responderLengths));
    }
}
