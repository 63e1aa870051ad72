package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tools.jackson.databind.JsonNode;

/** Two nights under one agreement. In the second, one cluster grows, two merge, one stays, and one of own records begins. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ClusterReportsTest {
    private static final String MARKUP = "<img/src=//x.example/onerror=alert(1)>";
    private static final Map<String, Object> TERMS =
            Map.of("metric", "hamming", "reveal", Map.of("what", "links", "threshold", 2));

    private LivingDataset ours;
    private String scope;
    private String theirLab;
    private String afterFirstNight;
    private final Map<String, String> firstNames = new HashMap<>();

    @BeforeAll
    void twoNights() {
        String grows = LabUser.freshBases(60);
        String merges = LabUser.freshBases(60);
        String other = changed(merges, 0, 1, 2, 3);
        String stays = LabUser.freshBases(60);
        String begins = LabUser.freshBases(60);
        var theirs = new LivingDataset(ALPHA, MARKUP, changed(grows, 0), "t2", merges, "=t3", other, "o4", stays);
        ours = new LivingDataset(
                BETA, "o1", grows, "o2", merges, "o3", other, "o4", stays, "alone", LabUser.freshBases(60));
        addMetadata(theirs, "name\tSource\tward\n" + MARKUP + "\t<b>cheese</b>\tward 7\n=t3\t=1+1\tward 8\n");
        Joined joined =
                theirs.offerTo(BETA, TERMS, Map.of("shareLinkedNames", true, "shareColumns", List.of("source")));
        scope = "agreementId=" + joined.joined();
        theirLab = ALPHA.get("/node").expect(200).get("name").asString();
        joined.night(ours);
        JsonNode first = changes("");
        afterFirstNight = "&since=" + URLEncoder.encode(first.get("until").asString(), UTF_8);
        for (JsonNode change : first.get("items")) {
            change.get("added")
                    .valueStream()
                    .filter(member -> member.get("own").asBoolean())
                    .forEach(member -> firstNames.put(
                            member.get("name").asString(),
                            change.at("/cluster/name").asString()));
        }

        ours.append("o5", changed(grows, 5), "o6", changed(merges, 0, 1), "o7", begins, "o8", changed(begins, 9));
        addMetadata(ours, """
                name\tdate\tsource\tpatient, full name\torigin
                o1\t2026-01-05\tclinical\tFirst Patient\tdomestic
                o5\t2026-03-02\tclinical\tSecond Patient\ttravel
                """);
        joined.night(ours);
        Visitor.operator(BETA)
                .call(
                        "PATCH",
                        "/clusters/" + firstNames.get("o1") + "?" + scope,
                        Map.of("label", "<i>Dairy</i>", "note", "Rang the family", "status", "closed"))
                .expect(200);
    }

    @Test
    void eachChangedClusterAppearsOnceWithWhatItGained() {
        JsonNode changes = changes(afterFirstNight);

        assertThat(summaries(changes)).containsExactly("new 2 [o7, o8]", "merged 5 [o6]", "grew 3 [o5]");
        assertThat(List.of(
                        changes.at("/items/1/cluster/name").asString(),
                        changes.at("/items/1/merged/0").asString()))
                .containsExactlyInAnyOrder(firstNames.get("o2"), firstNames.get("o3"));
        assertThat(changes.at("/items/2/cluster/name").asString()).isEqualTo(firstNames.get("o1"));
        assertThat(summaries(changes(afterFirstNight + "&spanning=true")))
                .containsExactly("merged 5 [o6]", "grew 3 [o5]");
    }

    @Test
    void clustersThatBeganAndMergedInOneWeekAreOneNewCluster() {
        assertThat(changes("").get("items").valueStream())
                .extracting(change ->
                        change.get("kind").asString() + change.get("added").size() + change.get("merged"))
                .containsExactly("new5[]", "new3[]", "new2[]", "new2[]");
    }

    @Test
    void theNextReportRepeatsNothing() {
        String next = "&since=" + URLEncoder.encode(changes("").get("until").asString(), UTF_8);

        assertThat(changes(next).get("items")).isEmpty();
        assertThat(text("/cluster-changes.html", next))
                .contains("No cluster is new")
                .doesNotContain("<table");
    }

    @Test
    void theFileShowsAPartnersTextAsTextAndLoadsNothing() {
        TestNode.Answer answer = BETA.get("/cluster-changes.html?" + scope);
        String page = answer.response().body();

        assertThat(answer.header("Content-Disposition")).startsWith("attachment");
        assertThat(page)
                .contains("&lt;img/src", "&lt;b&gt;cheese", "&lt;i&gt;Dairy", "default-src 'none'")
                .doesNotContain("<img", "<b>", "<i>", "<script", "<link", "url(", "@import")
                .doesNotContainPattern("href=\"[^#]");
    }

    @Test
    void theFileHasUnsharedColumnsAndNotesOnlyOnRequest() {
        assertThat(text("/cluster-changes.html", afterFirstNight))
                .contains("1 new, 1 merged, 1 grown", "2026-01-05 to 2026-03-02", "clinical (2)", "marked as closed")
                .contains("1<br><small>to o1</small>")
                .doesNotContain("Patient", "travel", "Rang the family", "ward");
        assertThat(text("/cluster-changes.html", afterFirstNight + "&notes=true&columns=patient,+full+name"))
                .contains(">Second Patient</td>", "Rang the family")
                .doesNotContain("clinical");
        assertThat(text("/cluster-changes.html", "&columns=a%22onclick%3D%22b")).doesNotContain("\"onclick");
        assertThat(text("/cluster-changes.html", "&columns=")).doesNotContain("clinical");
    }

    @Test
    void theThreeTablesHaveTheSameIds() {
        List<List<String>> nodes = table("nodes", "");
        List<String> ids = column(nodes, "id");
        List<List<String>> links = table("links", "");

        assertThat(ids)
                .hasSize(12)
                .doesNotHaveDuplicates()
                .contains("o4", theirLab + ":o4")
                .doesNotContain("alone");
        assertThat(column(table("partitions", ""), "sequence")).isEqualTo(ids);
        assertThat(links.getFirst()).containsExactly("source", "target", "distance");
        assertThat(links.stream().skip(1).flatMap(row -> row.stream().limit(2))).hasSameElementsAs(ids);
        assertThat(links).contains(List.of("o4", theirLab + ":o4", "0"));
        assertThat(column(table("links", "&threshold=1"), "distance")).containsOnly("0", "1");
    }

    @Test
    void theNodeListHasEachLabsMetadataUnderTitlesThatAreFree() {
        List<List<String>> nodes = table("nodes", "");

        assertThat(nodes.getFirst().subList(8, nodes.getFirst().size()))
                .map(String::toLowerCase)
                .containsExactlyInAnyOrder("source", "patient, full name", "metadata_origin");
        assertThat(nodes).allMatch(row -> row.size() == nodes.getFirst().size());
        assertThat(column(nodes, "source")).contains("clinical", "<b>cheese</b>", "'=1+1");
        assertThat(column(nodes, "name")).contains("'=t3");
        assertThat(column(table("nodes", "&cluster=" + firstNames.get("o1")), "date"))
                .containsExactlyInAnyOrder("2026-01-05", "2026-03-02", "");
    }

    @Test
    void partitionsHaveAColumnForEachThresholdTheStrictestFirst() {
        List<List<String>> partitions = table("partitions", "&stricter=1&stricter=0&stricter=2.0&stricter=1");
        List<String> ids = column(partitions, "sequence");
        List<String> atZero = column(partitions, "single-0x1.0");

        assertThat(partitions.getFirst()).containsExactly("sequence", "single-0x1.0", "single-1x1.0", "single-2x1.0");
        assertThat(column(partitions, "single-2x1.0")).isEqualTo(column(table("nodes", ""), "cluster_name"));
        assertThat(ids.stream()
                        .collect(Collectors.groupingBy(id -> atZero.get(ids.indexOf(id)), Collectors.toSet()))
                        .entrySet())
                .allMatch(part -> part.getKey().startsWith("singleton_")
                        == (part.getValue().size() == 1))
                .map(part -> part.getValue().stream()
                        .map(id -> id.replace(theirLab, ""))
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .containsExactlyInAnyOrder(":t2 o2", ":=t3 o3", ":o4 o4", ":" + MARKUP, "o1", "o5", "o6", "o7", "o8");
        assertThat(BETA.get("/clusters/partitions.tsv?" + scope + "&stricter=3").expectProblem(400, "invalid-request"))
                .contains("2 or lower");
    }

    @Test
    void noOtherAccountGetsAny() {
        Visitor other = LabUser.newMember(BETA).visitor();
        for (String route : List.of("-changes", "-changes.html", "s/nodes.tsv", "s/links.tsv", "s/partitions.tsv")) {
            other.get("/cluster" + route + "?" + scope).expectProblem(404, "not-found");
        }
    }

    @Test
    void linksWhoseValuesAreHiddenHaveNoDistance() {
        String genome = LabUser.freshBases(60);
        var own = new LivingDataset(BETA, "o1", genome);
        Joined joined = new LivingDataset(ALPHA, "unshared", genome).offerTo(BETA, Joined.VERDICTS, Map.of());
        joined.night(own);

        assertThat(BETA.get("/clusters/links.tsv?agreementId=" + joined.joined())
                        .response()
                        .body())
                .matches("source\ttarget\no1\t" + theirLab + ":\\w+\n")
                .doesNotContain("unshared");
    }

    private JsonNode changes(String more) {
        return BETA.get("/cluster-changes?" + scope + more).expect(200);
    }

    private static List<String> summaries(JsonNode changes) {
        return changes.get("items")
                .valueStream()
                .map(change -> change.get("kind").asString() + " " + change.at("/cluster/size") + " "
                        + change.get("added")
                                .valueStream()
                                .map(member -> member.get("name").asString())
                                .sorted()
                                .toList())
                .toList();
    }

    private String text(String route, String more) {
        var response = BETA.get(route + "?" + scope + more).response();
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return response.body();
    }

    private List<List<String>> table(String name, String more) {
        return text("/clusters/" + name + ".tsv", more)
                .lines()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    private static List<String> column(List<List<String>> table, String title) {
        int at = table.getFirst().stream().map(String::toLowerCase).toList().indexOf(title);
        return table.stream().skip(1).map(row -> row.get(at)).toList();
    }

    private static void addMetadata(LivingDataset dataset, String table) {
        dataset.node
                .post("/datasets/" + dataset.id + "/metadata", "application/octet-stream", table)
                .expect(200);
    }

    private static String changed(String genome, int... sites) {
        char[] bases = genome.toCharArray();
        for (int site : sites) {
            bases[site] = bases[site] == 'A' ? 'C' : 'A';
        }
        return new String(bases);
    }
}
