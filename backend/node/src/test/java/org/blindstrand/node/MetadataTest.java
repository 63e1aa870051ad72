package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Metadata on its own node, as tables and records come and go. */
@Tag("slow")
class MetadataTest {
    private final LivingDataset isolates = new LivingDataset(ALPHA, "a", "AAAA", "b", "CCCC", "c", "GGGG");
    private final String marker = UUID.randomUUID().toString();

    static TestNode.Answer upload(TestNode node, String dataset, String query, String table) {
        return node.post("/datasets/" + dataset + "/metadata" + query, "application/x-www-form-urlencoded", table);
    }

    @Test
    void tablesMergeByColumnAndTheReplySaysWhatMatched() {
        JsonNode first = upload("sample,date,source\na,21/11/2021,milk\nb,3/4/2021,fish\nx,2021," + marker + "\n");
        assertThat(counts(first)).isEqualTo("sample 2 1 1 4 0");
        assertThat(first.get("unmatchedNames").toString()).isEqualTo("[\"x\"]");
        assertThat(OpenedRows.of(ALPHA)).doesNotContain(marker);

        String second = "Source;id;place\n;a;Bern\ncheese;c;\n";
        assertThat(counts(upload(second))).isEqualTo("id 2 0 1 2 1");
        assertThat(counts(upload(second))).isEqualTo("id 2 0 1 0 0");

        assertThat(rows(isolates.id))
                .containsExactly("a date=2021-11-21 place=Bern", "b date=2021-04-03 source=fish", "c source=cheese");
        assertThat(columns(isolates.id)).containsExactly("date date 2", "source text 2", "place text 1");
    }

    @Test
    void aRefusedTableStoresNothing() {
        String table = "name,source,date\na,milk,03/04/2021\n";

        JsonNode question = upload(ALPHA, isolates.id, "", table).expect(422);
        assertThat(question.get("code").asString()).isEqualTo("date-order-unknown");
        assertThat(question.at("/findings/0/field").asString()).isEqualTo("dateOrder");
        upload(ALPHA, isolates.id, "?dateOrder=dmy", table).expectProblem(400, "invalid-request");
        upload(ALPHA, isolates.id, "", "name,x,y\na,1,1\na,1,2\n").expectProblem(422, "invalid-file");
        assertThat(columns(isolates.id)).isEmpty();

        upload(ALPHA, isolates.id, "?dateOrder=month-first", table).expect(200);
        assertThat(upload(ALPHA, isolates.id, "", "name,date\nb,spring\n").expectProblem(422, "invalid-file"))
                .contains("Line 2", "spring");
        assertThat(rows(isolates.id)).containsExactly("a source=milk date=2021-03-04", "b", "c");
    }

    @Test
    void aColumnHoldsDatesOnceAllItsValuesAre() {
        upload("name,when\na,soon\n");
        upload("name,when\nb,2021-03-04\n");
        assertThat(columns(isolates.id)).containsExactly("when text 2");

        upload("name,when\na,\n");
        upload("name,when\nc,2020\n");

        assertThat(columns(isolates.id)).containsExactly("when date 2");
    }

    @Test
    void metadataFollowsARenameAndAReplacement() {
        upload("name,source\na,milk\nb,fish\nc,ham\n");

        isolates.rename("a", "renamed");
        isolates.replace("b", "TTTT");

        assertThat(rows(isolates.id)).containsExactly("renamed source=milk", "c source=ham", "b source=fish");
        assertThat(columns(isolates.id)).containsExactly("source text 3");
    }

    @Test
    void metadataIsSealedAndGoesWithItsRecordItsColumnAndItsDataset() {
        upload("name,x,y#\na,1#,\nb,2#,3#\nc,4#,\n".replace("#", marker));
        assertThat(Dump.of(ALPHA.db()).holding(List.of(marker))).isEmpty();

        isolates.withdraw("a");
        assertThat(kept()).containsExactly("2", "3", "4", "y");

        String column = "/datasets/" + isolates.id + "/metadata?column=Y" + marker;
        Visitor.operator(ALPHA).call("DELETE", column).expect(204);
        Visitor.operator(ALPHA).call("DELETE", column).expectProblem(404, "not-found");
        assertThat(kept()).containsExactly("2", "4");

        LabUser.operator(ALPHA).delete(isolates.id);
        assertThat(kept()).isEmpty();
    }

    @Test
    void anAlleleTablesColumnsAreKeptAndARepeatUndoesNoCorrection() {
        String header = "isolate\tcountry\tdate\tL001\tL002\tL003\tL004\tL005\n";
        String first = header + "a\tNorway\t14/03/2021\t1\t1\t1\t1\t1\n";
        String dataset = ALPHA.upload(first + "b\tChile\t2020\t2\t1\t1\t1\t1\n");
        upload(ALPHA, dataset, "", "name,country\na,Sweden\n").expect(200);

        ALPHA.post(
                        "/datasets/" + dataset + "/records?existing=replace",
                        "text/plain",
                        first + "c\tPeru\tspring\t3\t1\t1\t1\t1\nb\t\t2022\t4\t1\t1\t1\t1\n")
                .expect(200);

        assertThat(rows(dataset))
                .containsExactly("a country=Sweden date=2021-03-14", "c country=Peru", "b country=Chile date=2022");
        assertThat(columns(dataset)).containsExactly("country text 3", "date date 2");
    }

    @Test
    void rowsComeInPagesAndCanBeSearched() {
        String dataset = ALPHA.upload(
                IntStream.range(0, 600).mapToObj(i -> ">s" + i + "\nACGT\n").collect(Collectors.joining()));
        String table =
                IntStream.range(0, 600).mapToObj(i -> "s" + i + ",v" + i + "\n").collect(Collectors.joining());
        upload(ALPHA, dataset, "", "name,x\n" + table).expect(200);

        JsonNode page = page(dataset, "?from=249&limit=2");

        assertThat(rows(page)).containsExactly("s249 x=v249", "s250 x=v250");
        assertThat(page.get("next").asInt()).isEqualTo(251);
        assertThat(rows(page(dataset, "?q=S599"))).containsExactly("s599 x=v599");
        assertThat(page(dataset, "?from=599").has("next")).isFalse();
    }

    private JsonNode upload(String table) {
        return upload(ALPHA, isolates.id, "", table).expect(200);
    }

    private List<String> kept() {
        String all = OpenedRows.of(ALPHA);
        return List.of("1", "2", "3", "4", "y").stream()
                .filter(start -> all.contains(start + marker))
                .toList();
    }

    private static String counts(JsonNode reply) {
        return List.of("nameColumn", "matched", "unmatched", "recordsWithoutRow", "changed", "erased").stream()
                .map(field -> reply.get(field).asString())
                .collect(Collectors.joining(" "));
    }

    private static JsonNode page(String dataset, String query) {
        return ALPHA.get("/datasets/" + dataset + "/metadata" + query).expect(200);
    }

    private static List<String> columns(String dataset) {
        return page(dataset, "?limit=0")
                .get("columns")
                .valueStream()
                .map(column ->
                        column.get("name").asString() + " " + column.get("kind").asString() + " " + column.get("count"))
                .toList();
    }

    private static List<String> rows(String dataset) {
        return rows(page(dataset, ""));
    }

    private static List<String> rows(JsonNode page) {
        return page.get("items")
                .valueStream()
                .map(row -> row.get("name").asString() + values(row))
                .toList();
    }

    static String values(JsonNode record) {
        return record.get("metadata").properties().stream()
                .map(value -> " " + value.getKey() + "=" + value.getValue().asString())
                .collect(Collectors.joining());
    }
}
