package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.NetworkLab.join;
import static org.blindstrand.node.Reports.addMetadata;
import static org.blindstrand.node.Reports.setReporting;
import static org.blindstrand.node.Reports.soon;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.LongMessage;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.runs.ProposerClient;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What Beta reports to Alpha, which coordinates and is a member. */
@Tag("slow")
class ReportPrivacyTest {
    private static final Map<String, Object> TERMS = Genomes.linksWithin(1);
    private static final Map<String, Object> REPORTS = Map.of("reportClusters", true);
    private static final String METADATA = """
            name,date,source,patient
            linked,2026-03-01,cheese,Patient-One
            chained,2026-03-02,clinical,Patient-Two
            apart-1,2026-03-03,salmon,Patient-Three
            apart-2,2026-03-04,salmon,Patient-Four
            alone,2026-03-05,melon,Patient-Five
            """;

    private final String genome = LabUser.freshBases(200);

    /** Only the first lies within a SNP of Alpha's record. The second is a SNP further, and the next two are a cluster of Beta's alone. */
    private final String betasFile = record("linked", 1)
            + record("chained", 1, 2)
            + record("apart-1", 11, 12, 13)
            + record("apart-2", 11, 12, 13, 14)
            + record("alone", 21, 22, 23);

    private final JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
    private final Reports reports = new Reports(ALPHA, id(made));

    @Test
    void theCoordinatorGetsNoUnsharedColumnAndNoUnlinkedRecord() {
        NetworkLab alpha = join(ALPHA, made, record("a"), REPORTS);
        NetworkLab beta = join(BETA, made, betasFile, Map.of("shareColumns", List.of("date", "source")));
        addMetadata(beta, METADATA);
        beta.expectSync("Alpha lab succeeded 5");
        assertThat(toCoordinator(beta, "")).isEmpty();
        List<JsonNode> previewed = toCoordinator(beta, "?reportClusters=true");
        assertThat(reports.heldOf(BETA)).isEmpty();

        setReporting(beta, true);

        soon(() -> assertThat(reports.clusters("")).containsExactly(Set.of("a", "linked", "chained")));
        JsonNode held = reports.heldOf(BETA).orElseThrow();
        assertThat(reports.column(BETA, "digest", String.class))
                .as("What is held is all that came")
                .contains(digest(LongMessage.of(held)));
        assertThat(facts(held.get("records").valueStream().toList()))
                .containsExactlyInAnyOrder(
                        "linked {\"date\":\"2026-03-01\",\"source\":\"cheese\"}",
                        "chained {\"date\":\"2026-03-02\",\"source\":\"clinical\"}")
                .containsExactlyInAnyOrderElementsOf(facts(previewed));
        assertThat(held.toString())
                .doesNotContain("Patient", "patient", "apart", "alone", "salmon", "melon", ALPHA.fingerprint())
                .doesNotContain(ALPHA.get("/links?datasetId=" + alpha.dataset())
                        .expect(200)
                        .at("/items/0/partnerPseudonym")
                        .asString());
        assertThat(held.get("ownLinks")).hasSize(1);
        assertThat(held.get("partnerLinks")).hasSize(1);
        assertThat(Dump.of(ALPHA.db()).holding(List.of("chained", "clinical"))).isEmpty();
        assertThat(disclosed(beta, 1).get("reports")).singleElement().satisfies(report -> {
            assertThat(report.at("/coordinator/name").asString()).isEqualTo("Alpha lab");
            assertThat(report.get("nameSent").asBoolean()).isTrue();
            assertThat(report.get("columnsSent").toString()).isEqualTo("[\"date\",\"source\"]");
        });
        assertThat(BETA.get("/datasets/" + beta.dataset() + "/records/1/disclosures.tsv")
                        .response()
                        .body())
                .contains("\treported\t");
        assertThat(disclosed(beta, 2).path("reports")).isEmpty();
    }

    @Test
    void aLabThatSharesNoNamesReportsNoneAndHearsOnlyOfItsOwnRecords() {
        join(ALPHA, made, record("a"), REPORTS);
        NetworkLab beta = join(BETA, made, betasFile, Joined.with(REPORTS, Map.of("shareLinkedNames", false)));
        beta.expectSync("Alpha lab succeeded 5");

        soon(() -> assertThat(reports.list("").at("/items/0/size").asInt(0)).isEqualTo(3));
        assertThat(reports.namesFrom(BETA)).containsExactly("", "");
        String name = reports.list("").at("/items/0/name").asString();
        soon(() -> assertThat(Reports.members(
                        BETA.get("/clusters/" + name + "?networkId=" + id(made)).expect(200)))
                .containsExactlyInAnyOrder("a", "linked", "chained"));
        JsonNode answer = TestNode.JSON.readTree(OpenedRows.open(
                ALPHA, reports.column(BETA, "sealed_names", byte[].class).orElseThrow()));
        assertThat(answer.get("names").propertyNames())
                .containsExactlyInAnyOrderElementsOf(
                        reports.heldOf(BETA).orElseThrow().findValuesAsString("id"));
        BETA.get("/clusters?view=network&networkId=" + id(made)).expectProblem(403, "coordinator-only");
        Visitor.invited(ALPHA, "other-" + UUID.randomUUID(), "administrator")
                .get("/clusters?view=network&networkId=" + id(made))
                .expectProblem(404, "not-found");
    }

    @Test
    void aMemberThatDoesNotReportLeavesNoTrace() {
        NetworkLab alpha = join(ALPHA, made, record("a"), REPORTS);
        NetworkLab beta = join(BETA, made, betasFile, REPORTS);
        beta.expectSync("Alpha lab succeeded 5");
        soon(() -> assertThat(reports.clusters("")).hasSize(1));

        setReporting(alpha, false);

        assertThat(reports.heldOf(ALPHA)).isEmpty();
        assertThat(reports.clusters("")).isEmpty();
        assertThat(reports.list("").get("notices").toString()).contains("do not report: Alpha lab.");
        soon(() -> assertThat(reports.heldOf(BETA).orElseThrow())
                .hasToString("{\"records\":[],\"ownLinks\":[],\"partnerLinks\":[]}"));
        assertThat(beta.links()).containsExactly("linked-a");
    }

    @Test
    void whatIsTakenBackIsErasedAndAPausedLabAddsNothing() {
        join(ALPHA, made, record("a"), REPORTS);
        NetworkLab beta = join(BETA, made, betasFile, Joined.with(REPORTS, Map.of("shareColumns", List.of("source"))));
        addMetadata(beta, METADATA);
        beta.expectSync("Alpha lab succeeded 5");
        soon(() -> assertThat(reports.namesFrom(BETA)).containsExactlyInAnyOrder("linked", "chained"));

        addMetadata(beta, "name,source\nchained,water\n");
        soon(() -> assertThat(reports.heldOf(BETA).toString()).contains("water").doesNotContain("clinical"));

        beta.call("PATCH", "", Map.of("paused", true, "shareColumns", List.of()))
                .expect(200);
        beta.append(record("later", 1, 3));
        BETA.post("/datasets/" + beta.dataset() + "/records/1/withdraw", Map.of());
        soon(() -> assertThat(reports.namesFrom(BETA)).containsExactly("linked"));
        assertThat(reports.heldOf(BETA).toString()).doesNotContain("cheese");

        beta.call("PATCH", "", Map.of("paused", false)).expect(200);
        soon(() -> assertThat(reports.namesFrom(BETA)).containsExactlyInAnyOrder("linked", "later"));

        beta.call("POST", "/leave", Map.of()).expect(200);
        soon(() -> assertThat(reports.heldOf(BETA)).isEmpty());
        soon(() -> assertThat(LabUser.codes(beta.view())).isEmpty());
    }

    @Test
    void onlyTheCoordinatorTakesAReportAndOnlyASoundOneFromAMemberThatReports() throws IOException {
        byte[] empty = "{\"records\":[],\"ownLinks\":[],\"partnerLinks\":[]}".getBytes(StandardCharsets.UTF_8);
        byte[] broken = "{\"records\":[],\"ownLinks\":[{\"first\":0,\"second\":1}],\"partnerLinks\":[]}"
                .getBytes(StandardCharsets.UTF_8);
        join(ALPHA, made, record("a"), REPORTS);
        NetworkLab beta = join(BETA, made, record("b"));
        beta.expectSync("Alpha lab succeeded 1");

        assertThat(send(BETA, ALPHA, empty, empty.length)).isEqualTo(new Reply.Refused(Refusal.NOT_ON_ROSTER));
        assertThat(send(ALPHA, BETA, empty, empty.length)).isEqualTo(new Reply.Refused(Refusal.NOT_ON_ROSTER));

        // Beta's own node goes on thinking that it does not report, and so sends nothing in between.
        BETA.bean(ProposerClient.class).ask(nodeOf(ALPHA), new Request.Greet(0, null, null, true), Reply.class);
        assertThat(send(BETA, ALPHA, broken, broken.length)).isEqualTo(new Reply.Refused(Refusal.PROTOCOL_ERROR));
        assertThat(send(BETA, ALPHA, empty, empty.length)).isInstanceOf(Reply.NamesFollow.class);
        assertThat(reports.heldOf(BETA)).isPresent();
        assertThat(send(BETA, ALPHA, broken, LongMessage.MOST_BYTES + 1))
                .isEqualTo(new Reply.Refused(Refusal.REPORT_TOO_LARGE));
        assertThat(reports.heldOf(BETA)).isEmpty();
    }

    private Reply send(TestNode from, TestNode to, byte[] report, int announced) throws IOException {
        Invitation node = nodeOf(to);
        return from.bean(ProposerClient.class).talk(node, connection -> {
            var request = new Request.Report(digest(report), announced, false);
            Reply reply = Wire.ask(connection, Request.of(node, request), Reply.class);
            if (!(reply instanceof Reply.Ok) || announced != report.length) {
                return reply;
            }
            Wire.writeBytes(connection, report);
            return Wire.expect(connection, Reply.class);
        });
    }

    private Invitation nodeOf(TestNode node) {
        return Invitation.toNetwork(node.url, UUID.fromString(id(made)), new Fingerprint(node.fingerprint()));
    }

    private static List<JsonNode> toCoordinator(NetworkLab lab, String query) {
        return lab.node()
                .get("/networks/" + lab.network() + "/sharing" + query)
                .expect(200)
                .get("recipients")
                .valueStream()
                .filter(recipient -> recipient.get("role").asString().equals("coordinator"))
                .flatMap(recipient -> recipient.get("records").valueStream())
                .toList();
    }

    private static JsonNode disclosed(NetworkLab lab, int record) {
        return lab.node()
                .get("/datasets/" + lab.dataset() + "/records/" + record + "/disclosures")
                .expect(200);
    }

    private static List<String> facts(List<JsonNode> records) {
        return records.stream()
                .map(record -> record.get("name").asString() + " " + record.get("metadata"))
                .toList();
    }

    private static String digest(byte[] bytes) {
        return HexFormat.of().formatHex(Hashes.sha256().digest(bytes));
    }

    private String record(String name, int... snps) {
        String changed = genome;
        for (int site : snps) {
            changed = Genomes.withSnp(changed, site);
        }
        return ">" + name + "\n" + changed + "\n";
    }
}
