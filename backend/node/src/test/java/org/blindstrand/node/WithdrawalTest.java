package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.blindstrand.node.datasets.Retention;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class WithdrawalTest {
    private final LabUser user = LabUser.operator(ALPHA);
    private final Visitor owner = user.visitor();

    @Test
    void aWithdrawnRecordIsLeftOutAndTheOtherIndexesStay() {
        var dataset = LiveDataset.of(owner, ">a\nAAAA\n>b\nAAAC\n>c\nAACC\n");

        JsonNode reply = dataset.withdraw(1).expect(200);

        assertThat(dataset.withdraw(1).expect(200)).isEqualTo(reply);
        assertThat(reply.get("recordCount").asInt()).isEqualTo(2);
        assertThat(reply.get("withdrawnCount").asInt()).isEqualTo(1);
        assertThat(reply.get("records").findValuesAsString("index")).containsExactly("0", "2");
        assertThat(reply.get("composition").toString()).isEqualTo("{\"A\":6,\"C\":2}");
        dataset.rename(1, "back").expectProblem(422, "invalid-selection");
        owner.call("POST", dataset.route() + "/withdrawals", Map.of("records", List.of(0, 3)))
                .expectProblem(404, "not-found");
        assertThat(propose(dataset, 1).expectProblem(422, "invalid-selection")).contains("withdrawn");
        JsonNode proposed = user.propose(dataset.id(), Map.of()).expect(201);
        BETA.accept(invitation(proposed), "AAAA").expect(201);
        JsonNode ended = ALPHA.ended(proposed, "succeeded");
        assertThat(ended.at("/result/pairs").findValuesAsString("value")).containsExactly("0", "2");
        assertThat(ended.get("recordNames").toString()).isEqualTo("[\"a\",\"c\"]");
    }

    @Test
    void aDatasetWithoutRecordsCanBeFilledAgain() {
        var dataset = LiveDataset.of(owner, ">a\n" + freshBases(30));

        assertThat(dataset.withdraw(0).expect(200).get("records")).isEmpty();

        assertThat(user.propose(dataset.id(), Map.of()).expectProblem(422, "invalid-selection"))
                .contains("withdrawn");
        assertThat(user.spent(dataset.id())).isZero();
        user.setLimit(dataset.id(), 700);
        String later = freshBases(30);
        dataset.append(">a\n" + later).expect(200);
        assertThat(dataset.listed()).containsExactly("1 a");
        assertThat(user.limit(user.upload(later))).isEqualTo(700);
    }

    @Test
    void onlyTheInvitationsThatHoldTheRecordAreCancelled() {
        var dataset = LiveDataset.of(owner, ">a\nAAAA\n");
        JsonNode earlier = user.propose(dataset.id(), Map.of()).expect(201);
        dataset.append(">b\nAAAC\n").expect(200);
        JsonNode all = user.propose(dataset.id(), Map.of()).expect(201);
        JsonNode other = propose(dataset, 0).expect(201);

        dataset.replace(">b\nCCCC\n").expect(200);

        assertThat(ALPHA.current(all).at("/error/code").asString()).isEqualTo("record-withdrawn");
        BETA.accept(invitation(all), "AAAA").expectProblem(410, "invitation-withdrawn");
        for (JsonNode open : List.of(earlier, other)) {
            BETA.accept(invitation(open), "AAAT").expect(201);
            assertThat(ALPHA.ended(open, "succeeded").at("/result/pairs").findValuesAsString("value"))
                    .containsExactly("1");
        }
    }

    @Test
    void aRunThatHoldsTheRecordStopsOnBothSides() {
        TwoLabs.Run run = TwoLabs.longRun(ALPHA, BETA);

        new LiveDataset(Visitor.operator(BETA), run.accepted().get("datasetId").asString())
                .withdraw(0)
                .expect(200);

        assertThat(BETA.ended(run.accepted(), "cancelled").at("/error/code").asString())
                .isEqualTo("record-withdrawn");
        assertThat(ALPHA.ended(run.proposed(), "cancelled").at("/error/code").asString())
                .isEqualTo("cancelled-by-partner");
    }

    @Test
    void anInvitationThatTheWithdrawalMissedIsCancelledBeforeItsFirstGate() {
        var dataset = LiveDataset.of(owner, ">a\nAAAA\n");
        JsonNode proposed = user.propose(dataset.id(), Map.of()).expect(201);
        // As if the node had been killed just after the withdrawal's commit.
        ALPHA.db()
                .sql("update records set withdrawn_at = now() where dataset_id = ?::uuid")
                .param(dataset.id())
                .update();

        BETA.accept(invitation(proposed), "AAAT").expect(201);

        assertThat(ALPHA.ended(proposed, "cancelled").at("/error/code").asString())
                .isEqualTo("record-withdrawn");
    }

    @Test
    void withdrawingAndUploadingAgainResetsNoLimit() {
        String spent = freshBases(40);
        String limited = freshBases(40);
        var dataset = LiveDataset.of(owner, ">a\n" + spent);
        var unspent = LiveDataset.of(owner, ">a\n" + limited);
        user.compareWithBeta(dataset.id(), LabUser.ONE_BIT, "ACGT");
        user.setLimit(unspent.id(), 9);

        dataset.withdraw(0).expect(200);
        unspent.withdraw(0).expect(200);

        assertThat(user.ledger(dataset.id()).get("entries")).hasSize(1);
        assertThat(user.spent(user.upload(">b\n" + spent))).isEqualTo(1);
        assertThat(user.limit(user.upload(limited))).isEqualTo(9);
        unspent.append(">new\n" + freshBases(40)).expect(200);
        assertThat(user.limit(unspent.id())).isEqualTo(9);
    }

    @Test
    void theNodeWithdrawsTheRecordsThatAreOlderThanThePeriod() {
        var dataset = LiveDataset.of(owner, "retentionDays=30", ">old\nAA\n>older\nCC\n>new\nGG\n".getBytes(UTF_8));
        var kept = LiveDataset.of(owner, ">old\nAA\n");
        age(kept, 0, "100 years");
        age(dataset, 0, "719 hours");
        age(dataset, 1, "721 hours");
        Retention retention = ALPHA.bean(Retention.class);

        // Replicas may do this at the same moment.
        Stream.of(1, 2, 3)
                .map(_ -> CompletableFuture.runAsync(retention::withdrawExpired, Thread::startVirtualThread))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(dataset.listed()).containsExactly("0 old", "2 new");
        assertThat(kept.listed()).containsExactly("0 old");
        dataset.change(Map.of("retentionDays", -1)).expectProblem(400, "invalid-request");
        assertThat(dataset.change(Map.of("retentionDays", 29))
                        .expect(200)
                        .get("retentionDays")
                        .asInt())
                .isEqualTo(29);
        assertThat(dataset.listed()).containsExactly("2 new");
        assertThat(dataset.change(Map.of("retentionDays", 0)).expect(200).has("retentionDays"))
                .isFalse();
        assertThat(audited(dataset))
                .containsExactly(
                        "dataset.added",
                        "dataset.retention 30 days",
                        "record.expired index 1",
                        "dataset.retention 29 days",
                        "record.expired index 0",
                        "dataset.retention none");
    }

    @Test
    void anExpiredRecordWaitsForItsRunButNotForMoreThanADay() {
        TwoLabs.Run run = TwoLabs.longRun(ALPHA, BETA);
        var dataset = new LiveDataset(owner, run.proposed().get("datasetId").asString());
        dataset.change(Map.of("retentionDays", 1)).expect(200);
        Retention retention = ALPHA.bean(Retention.class);

        age(dataset, 0, "47 hours");
        retention.withdrawExpired();
        assertThat(dataset.listed()).hasSize(1);
        assertThat(ALPHA.current(run.proposed()).get("state").asString()).isEqualTo("running");

        age(dataset, 0, "49 hours");
        retention.withdrawExpired();
        assertThat(dataset.listed()).isEmpty();
        ALPHA.ended(run.proposed(), "cancelled");
        BETA.ended(run.accepted(), "cancelled");
    }

    @Test
    void theAuditLogHasEachChangeAndNoName() {
        var dataset = LiveDataset.of(owner, LabUser.fasta("A", "C", "G", "T", "AA"));

        dataset.rename(1, "other").expect(200);
        dataset.replace(">other\nCC\n").expect(200);
        dataset.replace(">other\nCC\n").expect(200);
        owner.call("POST", dataset.route() + "/withdrawals", Map.of("records", List.of(4, 0, 1, 3)))
                .expect(200);
        dataset.change(Map.of("name", "mine")).expect(200);

        assertThat(audited(dataset))
                .containsExactly(
                        "dataset.added",
                        "record.renamed index 1",
                        "record.replaced index 1",
                        "dataset.appended",
                        "record.withdrawn indexes 0, 3 to 4",
                        "dataset.renamed");
    }

    private TestNode.Answer propose(LiveDataset dataset, int index) {
        return owner.call(
                "POST",
                "/comparisons",
                Map.of("datasetId", dataset.id(), "selection", Map.of("records", List.of(index))));
    }

    private static void age(LiveDataset dataset, int index, String age) {
        ALPHA.db()
                .sql("update records set added_at = now() - ?::interval where dataset_id = ?::uuid and number = ?")
                .params(age, dataset.id(), index)
                .update();
    }

    private static List<String> audited(LiveDataset dataset) {
        return ALPHA.db()
                .sql("select concat_ws(' ', action, detail) from audit_log where subject::text = ? order by id")
                .param(dataset.id())
                .query(String.class)
                .list();
    }
}
