package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.LiveDataset.counts;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Opens all that a node stores, before and after a withdrawal. The node is one that release 2 wrote, so it has both kinds of upload. */
@Tag("slow")
class ErasureTest {
    private static final Path SAVED = Path.of("src/test/resources/release-2");
    private static final JsonNode CONTENTS = TestNode.JSON.readTree(SAVED.resolve("contents.json"));

    private static LoopbackProxy proxy;
    private static RestoredLab lab;
    private static Visitor owner;

    @BeforeAll
    static void restore() throws Exception {
        proxy = new LoopbackProxy();
        String token = CONTENTS.at("/labs/north/tokens/administrator").asString();
        Duration back = Duration.between(
                Instant.now(), Instant.parse(CONTENTS.get("savedAt").asString()));
        lab = new RestoredLab(
                SAVED.resolve("north"), "North", "north", token, proxy, Clock.offset(Clock.systemUTC(), back));
        owner = lab.administrator;
    }

    @AfterAll
    static void stop() throws Exception {
        lab.close();
        proxy.close();
    }

    @Test
    void nothingStaysOfAGenome() {
        String reference = freshBases(400);
        String own = freshBases(24);
        String genome = reference.substring(0, 200) + own + reference.substring(224);
        var dataset = LiveDataset.of(
                owner,
                ">first-patient\n" + genome + "\n>first-patient\n" + own + reference.substring(24) + "\n>kept\n"
                        + reference + "\n");
        JsonNode panel = owner.send("POST", "/api/v1/panels?kind=reference", ">r\n" + reference)
                .expect(201);
        new LabUser(owner).estimate(dataset.id(), Map.of("metric", "snp-distance", "panel", TestNode.id(panel)));
        dataset.rename(0, "second-patient").expect(200);
        List<String> traces = new ArrayList<>(List.of(own, "first-patient", "second-patient"));
        for (String query :
                List.of("digest from records", "first_name_tag from records", "hash from dataset_records")) {
            traces.addAll(values("select " + query + " where dataset_id = ?::uuid and number = 0", dataset));
        }
        assertThat(OpenedRows.of(lab.node)).contains(traces);
        assertThat(numbers("laid_records", dataset)).containsExactly(0, 1, 2);

        dataset.withdraw(0).expect(200);
        dataset.withdraw(1).expect(200);

        String opened = OpenedRows.of(lab.node);
        assertThat(traces).hasSize(6).noneMatch(opened::contains);
        assertThat(numbers("laid_records", dataset)).containsExactly(2);
        assertThat(lab.node
                        .db()
                        .sql(
                                "select jsonb_object_keys(jsonb_strip_nulls(to_jsonb(r))) from records r where dataset_id = ?::uuid and number = 0")
                        .param(dataset.id())
                        .query(String.class)
                        .list())
                .containsExactlyInAnyOrder("dataset_id", "number", "id", "added_at", "withdrawn_at");
    }

    @Test
    void aFindingThatQuotesTheNameGoesAndTheOthersStay() {
        var dataset =
                LiveDataset.of(owner, "name=mine", "; a comment\n>twin\nAC\n>twin\nGT\n>twins\nAA\n".getBytes(UTF_8));
        assertThat(dataset.get().get("notices").toString()).contains("(twin)");

        dataset.withdraw(2).expect(200);
        assertThat(dataset.get().get("notices")).hasSize(2);
        dataset.withdraw(1).expect(200);

        assertThat(LabUser.notices(dataset.get())).containsExactly("Comment lines dropped: 1.");
    }

    @Test
    void aCohortsSitesGoWithItsLastSample() {
        String allele = "A" + freshBases(30);
        var dataset = LiveDataset.of(owner, RepeatedUploadsTest.vcf("a b", "1 5 A " + allele + " 1/1 0/1"));

        assertThat(dataset.withdraw(0).expect(200).at("/records/0/length").asInt())
                .isEqualTo(1);
        assertThat(OpenedRows.of(lab.node)).contains(allele);
        dataset.withdraw(1).expect(200);

        assertThat(OpenedRows.of(lab.node)).doesNotContain(allele);
    }

    @Test
    void aRecordIsErasedFromTheBlockThatItSharesWithOthers() {
        LiveDataset dataset = stored("aligned");
        String block = blocks(dataset);
        String file = ">N-1\n" + block.substring(0, 120) + "\n>N-2\n" + block.substring(120, 240) + "\n>Zürich\n"
                + block.substring(240) + "\n";
        assertThat(counts(dataset.append(file))).containsExactly(0, 3, 0);
        dataset.append(">N-2\n" + block.substring(0, 120)).expectProblem(409, "record-exists");
        long symbols = symbolsOf(dataset);

        dataset.withdraw(1).expect(200);
        dataset.withdraw(2).expect(200);

        assertThat(blocks(dataset)).isEqualTo(block.substring(0, 120) + "\0".repeat(240));
        assertThat(symbolsOf(dataset)).isEqualTo(symbols - 240);
        assertThat(profile(dataset).get("records").valueStream().skip(1).map(JsonNode::toString))
                .containsOnly("{\"count\":0,\"longestRun\":0}");
        String opened = OpenedRows.of(lab.node);
        assertThat(List.of(
                        block.substring(120, 240),
                        block.substring(240),
                        "Zürich",
                        new String("Zürich".getBytes(UTF_8), ISO_8859_1)))
                .noneMatch(opened::contains);
    }

    @Test
    void aSampleIsErasedFromItsFilesCalls() {
        LiveDataset dataset = stored("cohort");
        List<String> before = calls(dataset);
        String lines = blocks(dataset);

        dataset.withdraw(0).expect(200);

        assertThat(before).hasSizeGreaterThan(200).anyMatch(row -> !row.contains(" ./. "));
        assertThat(calls(dataset))
                .isEqualTo(before.stream()
                        .map(row -> row.replaceFirst(" \\S+( \\S+)$", " ./.$1"))
                        .toList());
        String left = blocks(dataset).replace("\0", "");
        assertThat(lines).endsWith(left);
        assertThat(left.lines()).hasSize(244);
        assertThat(profile(dataset).at("/variants/counts").toString()).isEqualTo("[0,244]");
        assertThat(counts(dataset.append(RepeatedUploadsTest.vcf("parent stranger", before.toArray(String[]::new)))))
                .containsExactly(1, 1, 0);

        dataset.withdraw(1).expect(200);
        assertThat(calls(dataset)).isEmpty();
    }

    @Test
    void aTableThatReleaseTwoStoredIsKnownAgain() {
        LiveDataset dataset = stored("table");
        List<String[]> cells =
                blocks(dataset).lines().map(line -> line.split("\t", -1)).toList();
        String file = Stream.of("id", "T-1", "T-2")
                .map(name -> cells.stream()
                        .skip(name.equals("T-2") ? 40 : 0)
                        .limit(40)
                        .map(cell -> cell[name.equals("id") ? 0 : 1])
                        .collect(Collectors.joining(",", name + ",", "\n")))
                .collect(Collectors.joining());

        assertThat(counts(dataset.append(file))).containsExactly(0, 2, 0);
    }

    private static LiveDataset stored(String name) {
        return owner.get("/datasets?q=" + name)
                .expect(200)
                .get("items")
                .valueStream()
                .filter(dataset -> dataset.get("name").asString().equals(name))
                .map(dataset -> new LiveDataset(owner, TestNode.id(dataset)))
                .findFirst()
                .orElseThrow();
    }

    /** The rows as release 2 stored them, each with its contig, position, alleles and two calls. */
    private static List<String> calls(LiveDataset dataset) {
        var in = ByteBuffer.wrap(values(
                        "select sealed_calls from dataset_calls join dataset_uploads on id = upload_id where dataset_id = ?::uuid",
                        dataset)
                .getFirst()
                .getBytes(ISO_8859_1));
        List<String> rows = new ArrayList<>();
        for (int alleles; in.hasRemaining() && (alleles = in.get()) > 0; ) {
            String row = text(in, in.getShort()) + " " + (in.getLong() >> 32);
            for (int i = 0; i < alleles; i++) {
                row += (i < 2 ? " " : ",") + text(in, in.getInt());
            }
            for (int call : new int[] {in.get(), in.get()}) {
                row += (" " + (call >> 4 & 15) + "/" + (call & 15)).replace("15", ".");
            }
            rows.add(row);
        }
        return rows;
    }

    private static String text(ByteBuffer in, int length) {
        byte[] bytes = new byte[length];
        in.get(bytes);
        return new String(bytes, ISO_8859_1);
    }

    private static String blocks(LiveDataset dataset) {
        return String.join(
                "",
                values(
                        "select sealed_symbols from dataset_blocks join dataset_uploads on id = upload_id where dataset_id = ?::uuid",
                        dataset));
    }

    private static JsonNode profile(LiveDataset dataset) {
        return TestNode.JSON.readTree(values("select sealed_profile from datasets where id = ?::uuid", dataset)
                .getFirst());
    }

    private static long symbolsOf(LiveDataset dataset) {
        return dataset.get()
                .get("composition")
                .valueStream()
                .mapToLong(JsonNode::asLong)
                .sum();
    }

    private static List<Integer> numbers(String table, LiveDataset dataset) {
        return lab.node
                .db()
                .sql("select number from " + table + " where dataset_id = ?::uuid order by 1")
                .param(dataset.id())
                .query(Integer.class)
                .list();
    }

    private static List<String> values(String query, LiveDataset dataset) {
        return lab.node
                .db()
                .sql(query)
                .param(dataset.id())
                .query((row, _) -> new String(OpenedRows.open(lab.node, row.getBytes(1)), ISO_8859_1))
                .list();
    }
}
