package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Padding;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Laying records onto a panel gives no false link, and tells the other lab nothing. */
@Tag("slow")
class LayingTest {
    private static final String VCF = "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tS\n";
    private static final Map<String, Object> LINKS = Map.of("what", "links", "threshold", 2);

    private final String reference = "AA" + freshBases(198);
    private final Map<String, Object> snps =
            Map.of("metric", "snp-distance", "panel", panel("reference", reference), "reveal", LINKS);

    @Test
    void aFileOfVariantsNeedsItsOwnersWordOnAbsentSites() {
        JsonNode proposed = ALPHA.propose(reference, snps);
        String dataset = BETA.upload(VCF + row(1, "1"));
        Map<String, ?> answer = Map.of("invitation", invitation(proposed), "datasetId", dataset);

        JsonNode refusal = BETA.post("/invitations/accept", answer).expect(422);
        assertThat(refusal.at("/findings/0/code").asString()).isEqualTo("coverage-unknown");
        assertThat(refusal.at("/findings/0/field").asString()).isEqualTo("absent");
        declare(ALPHA, dataset).expectProblem(404, "not-found");
        declare(BETA, BETA.upload(reference)).expectProblem(400, "invalid-request");
        assertThat(declare(BETA, dataset).expect(200).get("absent").asString()).isEqualTo("reference");
        BETA.post("/invitations/accept", answer).expect(201);

        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isOne();
    }

    @Test
    void anAgreementLeavesAFileOfVariantsOutUntilItsOwnerHasSpoken() {
        Joined both = Joined.of(VCF + "1\t1\t.\tA\t<*>\t.\t.\tEND=200\tGT\t0\n", snps, Joined.PLENTY);
        String own = BETA.upload(reference);
        both.append(named("T", VCF) + row(1, "1"));
        assertThat(both.atHolder().get("notices").toString()).contains("Left out", "Record 2", "match the reference");
        assertThat(both.queryNew(own).get("pairs").asInt()).isOne();

        declare(ALPHA, both.dataset()).expect(200);
        both.append(named("U", VCF) + row(2, "1"));

        assertThat(both.queryNew(own).get("pairs").asInt()).isEqualTo(2);
    }

    @Test
    void anAgreementMadeUnderOlderRulesNamesTheRemedyAndThenGoesOn() {
        Joined both = Joined.of(VCF + "1\t1\t.\tA\t<*>\t.\t.\tEND=200\tGT\t0\n", snps, Joined.PLENTY);
        both.append(named("T", VCF) + row(1, "1"));
        declare(ALPHA, both.dataset()).expect(200);
        forgetOwnersWord(both.dataset());
        String own = BETA.upload(reference);

        assertThat(both.queryNew(own).get("state").asString()).isEqualTo("failed");
        assertThat(both.atHolder().get("notices").toString()).contains("refused a query. Record 2");
        declare(ALPHA, both.dataset()).expect(200);
        assertThat(both.queryNew(own).get("pairs").asInt()).isEqualTo(2);
    }

    @Test
    void anInvitationMadeUnderOlderRulesNamesTheRemedyAndStaysOpen() {
        String dataset = ALPHA.upload(VCF + row(1, "1"));
        declare(ALPHA, dataset).expect(200);
        JsonNode proposed = ALPHA.post("/comparisons", Map.of("datasetId", dataset, "terms", snps))
                .expect(201);
        forgetOwnersWord(dataset);
        Map<String, ?> answer = Map.of("invitation", invitation(proposed), "datasetId", BETA.upload(reference));

        JsonNode refusal = BETA.post("/invitations/accept", answer).expect(409);
        assertThat(refusal.get("code").asString()).isEqualTo("partner-cannot-run");
        assertThat(refusal.toString()).doesNotContain("Record 1");
        assertThat(ALPHA.get("/comparisons/" + id(proposed))
                        .expect(200)
                        .get("notices")
                        .toString())
                .contains("left it open. Record 1", "match the reference");

        declare(ALPHA, dataset).expect(200);
        BETA.post("/invitations/accept", answer).expect(201);
        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isOne();
    }

    /** A file of variants is then in use without its owner's word, and was laid under other rules. */
    private static void forgetOwnersWord(String dataset) {
        ALPHA.db()
                .sql("update dataset_uploads set absent_is_reference = false where dataset_id = ?::uuid")
                .param(dataset)
                .update();
        ALPHA.db()
                .sql("update laid_records set layout = gen_random_uuid() where dataset_id = ?::uuid")
                .param(dataset)
                .update();
    }

    /** Laying looks records up a hundred at a time, usually before PostgreSQL has counted them. */
    @Test
    void aLookupReadsOnlyItsOwnRowsOfATableWithoutStatistics() {
        Datasets datasets = ALPHA.bean(Datasets.class);
        UUID dataset = UUID.fromString(ALPHA.upload(">\nACGT\n".repeat(20)));
        UUID owner = datasets.owners().get(dataset);

        long read = datasets.transaction().execute(_ -> {
            ALPHA.db()
                    .sql("create temporary table records (like records including all) on commit drop")
                    .update();
            ALPHA.db()
                    .sql("insert into records (dataset_id, number, length) select ?, generate_series(0, 9999), 4")
                    .param(dataset)
                    .update();
            datasets.requireRecords(
                    owner, dataset, IntStream.range(0, 20).boxed().toList());
            return ALPHA.db()
                    .sql(
                            "select seq_tup_read + idx_tup_fetch from pg_stat_xact_all_tables where relid = 'records'::regclass")
                    .query(Long.class)
                    .single();
        });

        assertThat(read).isEqualTo(20);
    }

    @Test
    void aRespondersFileIsAdmittedWhateverItCarriesAndAContaminatedOneMatchesNobody() {
        String sites =
                IntStream.rangeClosed(1, 100).mapToObj(i -> "1:" + i + ":A:G\n").collect(Collectors.joining());
        String person = person(0, site -> site % 2 == 0 ? "0/1" : "0/0");
        JsonNode proposed = ALPHA.propose(
                person,
                Map.of(
                        "metric",
                        "kinship",
                        "panel",
                        panel("sites", sites),
                        "maxRecords",
                        3,
                        "reveal",
                        Map.of("what", "links", "threshold", 0.177)));
        String theirs = BETA.upload(person(500, site -> site % 2 == 0 ? "0/1" : "0/0"));
        for (String file : List.of(person(0, site -> site % 10 == 1 ? "0/0" : "0/1"), person)) {
            BETA.post(
                            "/datasets/" + theirs + "/records",
                            "application/octet-stream",
                            named(UUID.randomUUID().toString(), file))
                    .expect(200);
        }

        JsonNode accepted = BETA.post(
                        "/invitations/accept", Map.of("invitation", invitation(proposed), "datasetId", theirs))
                .expect(201);

        assertThat(accepted.get("notices").toString()).contains("another assembly", "is contaminated");
        JsonNode ended = ALPHA.ended(proposed, "succeeded");
        assertThat(ended.at("/result/pairs").findValuesAsString("responder")).containsExactly("2");
        assertThat(ended.toString()).doesNotContain("another assembly", "contaminated");
    }

    @Test
    void aReferenceThatIsAScrapOfTheGenomeIsWeak() {
        String invitation = invitation(ALPHA.propose(reference, snps));

        BETA.accept(invitation, reference + freshBases(1801)).expectProblem(422, "weak-terms");
        BETA.accept(invitation, reference + freshBases(1800)).expect(201);
    }

    @Test
    void aResponderLaysNewRecordsInWholeSteps() {
        var now = new AtomicLong();
        List<Duration> slept = new ArrayList<>();
        var padding = new Padding(
                () -> now.addAndGet(Duration.ofMillis(260).toNanos()), time -> slept.add(Duration.ofNanos(time)));
        Datasets datasets = datasetsWith(padding);
        UUID dataset = UUID.fromString(ALPHA.upload(reference));
        UUID owner = datasets.owners().get(dataset);
        Terms terms = Terms.parse(snps);

        datasets.check(owner, dataset, null, terms, Role.RESPONDER);
        datasets.check(owner, dataset, null, terms, Role.RESPONDER);
        assertThat(slept).containsExactly(Duration.ofMillis(240));

        // A run only fetches what was laid, in a shorter step.
        datasets.encode(owner, dataset, null, terms, List.of(200), 0, 1);
        assertThat(slept).hasSize(2);
        assertThat(slept.getLast()).isLessThan(Duration.ofMillis(6));

        datasets.encode(owner, UUID.fromString(ALPHA.upload(reference)), null, terms, List.of(200), 0, 1);
        assertThat(slept).hasSize(4);
    }

    private static String named(String sample, String file) {
        return file.replace("\tS\n", "\t" + sample + "\n");
    }

    static Datasets datasetsWith(Padding padding) {
        Datasets real = ALPHA.bean(Datasets.class);
        return new Datasets(
                real.db(),
                real.transaction(),
                real.vault(),
                real.hashKey(),
                real.uses(),
                real.layouts(),
                padding,
                real.turns(),
                real.preparations(),
                real.events());
    }

    private static String person(int offset, IntFunction<String> call) {
        return IntStream.rangeClosed(1, 100)
                .mapToObj(site -> row(offset + site, call.apply(site)))
                .collect(Collectors.joining("", VCF, ""));
    }

    private static String row(int position, String call) {
        return "1\t" + position + "\t.\tA\tG\t.\t.\t.\tGT\t" + call + "\n";
    }

    private static TestNode.Answer declare(TestNode node, String dataset) {
        return Visitor.operator(node).call("PATCH", "/datasets/" + dataset, Map.of("absent", "reference"));
    }

    static String panel(String kind, String file) {
        return id(ALPHA.post("/panels?kind=" + kind, "application/octet-stream", file)
                .expect(201));
    }
}
