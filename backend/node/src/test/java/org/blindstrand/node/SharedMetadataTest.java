package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a partner gets of a lab's metadata. A node stores all that it is sent or refuses it, so its opened database shows that. */
@Tag("security")
@Tag("slow")
class SharedMetadataTest {
    private static final String A = "AAAAAAAA";
    private static final String C = "CCCCCCCC";
    private static final Map<String, Object> SOURCE = Map.of("shareColumns", List.of("source"));

    private final String marker = UUID.randomUUID().toString().substring(0, 8);
    private final LivingDataset held = new LivingDataset(ALPHA, "h1", A, "h2", C, "h3", "GGGGGGGG");
    private final LivingDataset own = new LivingDataset(BETA, "q1", A, "q2", C, "q3", "TTTTTTTT");

    @Test
    void onlyTheChosenColumnsOfLinkedRecordsGoOutAsThePreviewSays() {
        describeBoth();
        Joined both = held.offerTo(BETA, Joined.LINKS, SOURCE);
        assertThat(preview(ALPHA, "/agreements/" + both.held(), "")).isEmpty();

        both.night(own);

        assertThat(received(BETA, "h")).containsExactly("h1.source", "h2.source");
        assertThat(received(ALPHA, "q")).containsExactly("q1.source", "q2.source");
        assertThat(Dump.of(BETA.db()).holding(List.of(marker))).isEmpty();
        assertThat(preview(ALPHA, "/agreements/" + both.held(), ""))
                .containsExactly("h1 ? source=h1.source", "h2 ? source=h2.source");
        assertThat(preview(BETA, "/agreements/" + both.joined(), "?shareColumns=Ward,%20bed&shareLinkedNames=true"))
                .containsExactly("q1 q1 Ward, bed=q1.ward", "q2 q2 Ward, bed=q2.ward");
        assertThat(preview(BETA, "/agreements/" + both.joined(), "?shareColumns=&recordLimit=1"))
                .containsExactly("q1 ?");
        assertThat(both.atQuerier().get("shareColumns").toString()).isEqualTo("[\"source\"]");
        assertThat(List.of(columnsSent(held, 0), columnsSent(held, 2))).containsExactly("[\"source\"]", "");
    }

    @Test
    void nothingGoesOutUntilItIsChosenAndEachChangeReachesThePartner() {
        describeBoth();
        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of());
        both.night(own);
        assertThat(received(ALPHA, "q")).isEmpty();

        both.change(SOURCE).expect(200);
        both.querierChanges(Map.of("shareColumns", List.of("source", "ward, bed")))
                .expect(200);
        awaitReceived(BETA, "h", "h1.source", "h2.source");
        awaitReceived(ALPHA, "q", "q1.source", "q1.ward", "q2.source", "q2.ward");

        MetadataTest.upload(BETA, own.id, "", "name,source\nq1,q1.new" + marker + "\nq2,\n")
                .expect(200);
        awaitReceived(ALPHA, "q", "q1.new", "q1.ward", "q2.ward");
        own.withdraw("q2");
        awaitReceived(ALPHA, "q", "q1.new", "q1.ward");
        Visitor.operator(BETA)
                .call("DELETE", "/datasets/" + own.id + "/metadata?column=source")
                .expect(204);
        awaitReceived(ALPHA, "q", "q1.ward");
        assertThat(columnsSent(own, 1)).isEqualTo("[\"source\",\"ward, bed\"]");

        both.change(Map.of("shareColumns", List.of())).expect(200);
        LabUser.operator(BETA).delete(own.id);
        awaitReceived(ALPHA, "q");
        awaitReceived(BETA, "h");
    }

    @Test
    void whatIsNotSharedChangesNoDigestAndWhatIsLostIsSentAgain() {
        describeBoth();
        Joined both = held.offerTo(BETA, Joined.LINKS, SOURCE);
        both.night(own);
        String before = digestAt(both);

        MetadataTest.upload(ALPHA, held.id, "", "name,source,other\nh1,h1.source" + marker + ",x\nh3,unlinked,y\n")
                .expect(200);
        both.night(own);
        assertThat(digestAt(both)).isEqualTo(before);

        BETA.db()
                .sql(
                        "update agreement_uses set sealed_legend = null, partner_digest = null where agreement_id = ?::uuid")
                .param(both.joined())
                .update();
        both.night(own);
        assertThat(digestAt(both)).isEqualTo(before);
        assertThat(received(BETA, "h")).containsExactly("h1.source", "h2.source");
    }

    @Test
    void columnsNeedLinksToBothLabsAndAreFew() {
        Map<String, ?> hidden =
                Map.of("metric", "hamming", "reveal", Map.of("what", "links", "threshold", 1, "to", "proposer"));
        Map<String, ?> offer = Map.of("datasetId", held.id, "partnerFingerprint", BETA.fingerprint(), "terms", hidden);
        assertThat(ALPHA.post("/agreements", Joined.with(offer, SOURCE)).expectProblem(400, "invalid-request"))
                .contains("shareColumns", "both labs");
        Joined unequal = held.offerTo(BETA, hidden, Map.of());
        unequal.querierChanges(SOURCE).expectProblem(400, "invalid-request");
        BETA.get("/agreements/" + unequal.joined() + "/sharing?shareColumns=x").expectProblem(400, "invalid-request");

        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of());
        List<String> many = IntStream.range(0, 13).mapToObj(i -> "c" + i).toList();
        both.change(Map.of("shareColumns", many)).expectProblem(400, "invalid-request");
        both.change(Map.of("shareColumns", List.of(" "))).expectProblem(400, "invalid-request");
    }

    @Test
    void aMembersChoiceHoldsForTheWholeNetwork() {
        String near = LabUser.freshBases(200);
        JsonNode made = NetworkLab.create(ALPHA, Genomes.linksWithin(1), ALPHA, BETA);
        NetworkLab alpha = NetworkLab.join(ALPHA, made, ">h1\n" + near + "\n>h2\n" + LabUser.freshBases(200), SOURCE);
        NetworkLab beta = NetworkLab.join(BETA, made, ">q1\n" + near + "\n>q2\n" + LabUser.freshBases(200));
        String route = "/networks/" + alpha.network();
        assertThat(ALPHA.get(route + "/sharing")
                        .expect(200)
                        .get("missingColumns")
                        .toString())
                .isEqualTo("[\"source\"]");
        describe(ALPHA, alpha.dataset(), "h");
        describe(BETA, beta.dataset(), "q");

        alpha.sync();
        awaitReceived(BETA, "h", "h1.source");
        assertThat(received(ALPHA, "q")).isEmpty();
        await().untilAsserted(() -> assertThat(preview(ALPHA, route, "")).containsExactly("h1 h1 source=h1.source"));

        alpha.call("PATCH", "", Map.of("shareColumns", List.of())).expect(200);
        assertThat(beta.call("PATCH", "", SOURCE)
                        .expect(200)
                        .at("/membership/shareColumns/0")
                        .asString())
                .isEqualTo("source");
        awaitReceived(ALPHA, "q", "q1.source");
        awaitReceived(BETA, "h");

        beta.call("POST", "/leave", Map.of()).expect(200);
        awaitReceived(ALPHA, "q");
        alpha.call("POST", "/leave", Map.of()).expect(200);
    }

    private void describeBoth() {
        describe(ALPHA, held.id, "h");
        describe(BETA, own.id, "q");
    }

    private void describe(TestNode node, String dataset, String lab) {
        var table = new StringBuilder("name;source;Ward, bed\n");
        for (int i = 1; i <= 3; i++) {
            table.append("@;@.source#;@.ward#\n".replace("@", lab + i).replace("#", marker));
        }
        MetadataTest.upload(node, dataset, "", table.toString()).expect(200);
    }

    /** The values of the other lab, which begin with its letter. */
    private List<String> received(TestNode node, String lab) {
        String all = OpenedRows.of(node);
        return Pattern.compile(marker)
                .matcher(all)
                .results()
                .map(match -> all.substring(match.start() - 10, match.start()).replaceAll("(?s).*(?=[hq]\\d\\.)", ""))
                .filter(value -> value.startsWith(lab))
                .distinct()
                .sorted()
                .toList();
    }

    private void awaitReceived(TestNode node, String lab, String... values) {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(300))
                .untilAsserted(() -> assertThat(received(node, lab)).containsExactly(values));
    }

    private List<String> preview(TestNode node, String route, String query) {
        return node.get(route + "/sharing" + query)
                .expect(200)
                .at("/recipients/0/records")
                .valueStream()
                .map(record -> record.get("recordName").asString() + " "
                        + record.path("name").asString("?")
                        + MetadataTest.values(record).replace(marker, ""))
                .toList();
    }

    private static String digestAt(Joined both) {
        return BETA.db()
                .sql("select partner_digest from agreement_uses where agreement_id = ?::uuid")
                .param(both.joined())
                .query(String.class)
                .single();
    }

    private static String columnsSent(LivingDataset dataset, int record) {
        return dataset.node
                .get("/datasets/" + dataset.id + "/records/" + record + "/disclosures")
                .expect(200)
                .at("/items/0/columnsSent")
                .toString();
    }
}
