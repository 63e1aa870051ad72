package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.Commands.call;
import static org.blindstrand.node.Commands.data;
import static org.blindstrand.node.Commands.row;
import static org.blindstrand.node.Commands.table;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.blindstrand.app.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The commands that a pipeline runs, against the shared nodes. */
@Tag("slow")
class NightlyCommandsTest {
    private final String name = UUID.randomUUID().toString().substring(0, 8);
    private final String genome = LabUser.freshBases(400);

    @TempDir
    Path folder;

    @Test
    void fromFoldersOfGenomesToTheNightsLinks() throws IOException {
        Path reference = Files.writeString(folder.resolve("reference.fa"), ">r\n" + genome);
        Path mask = Files.writeString(folder.resolve("mask.bed"), "r\t100\t101\n");
        assertThat(row(
                        ALPHA,
                        "datasets",
                        "add",
                        samples("held", Map.of("near", mutated(100, 200), "far", mutated(50, 150, 250, 350))),
                        "--name",
                        name))
                .containsEntry("records", "2");
        Map<String, String> offered = row(
                ALPHA,
                "agreements",
                "offer",
                name,
                "--partner-key",
                row(BETA, "partners", "self").get("key"),
                "--limit-bits",
                1000,
                "--reference",
                reference,
                "--mask",
                mask,
                "--reveal",
                "links",
                "--threshold",
                2,
                "--share-linked-names",
                "--label",
                name);
        Path terms = Script.file(ALPHA.get("/agreements/" + offered.get("id"))
                .expect(200)
                .get("terms")
                .toString());

        Cli wrong = call(
                BETA, "agreements", "join", offered.get("invitation"), "--yes", "--expect-terms", Script.file("{}"));
        assertThat(wrong.status()).isEqualTo(2);
        assertThat(wrong.err()).contains("unexpected-terms");
        assertThat(row(
                        BETA,
                        "agreements",
                        "join",
                        offered.get("invitation"),
                        "--yes",
                        "--expect-key",
                        ALPHA.fingerprint(),
                        "--expect-terms",
                        terms,
                        "--label",
                        name))
                .containsEntry("state", "active");

        row(
                BETA,
                "datasets",
                "add",
                Files.writeString(folder.resolve("Z-1.fa"), ">consensus\n" + genome),
                "--name",
                name);
        assertThat(row(BETA, "query", name, "--agreement", name, "--label", "night " + name))
                .containsAllEntriesOf(Map.of(
                        "cluster",
                        "1",
                        "record",
                        "Z-1",
                        "partner",
                        "Alpha lab",
                        "partner_record",
                        "near",
                        "value",
                        "1"));
        row(
                BETA,
                "datasets",
                "append",
                name,
                samples("tuesday", Map.of("b", mutated(50, 150, 250), "c", mutated(20, 60, 90, 120))));
        assertThat(row(BETA, "query", name, "--agreement", name))
                .containsAllEntriesOf(Map.of("record", "b", "partner_record", "far"));
        assertThat(table(BETA, "links", "--dataset", name)).hasSize(2);
        assertThat(table(BETA, "query", name, "--agreement", name)).isEmpty();
        assertThat(row(BETA, "query", name, "--agreement", name, "--again", "--record", "b"))
                .containsEntry("record", "b");

        String first = row(BETA, "status", "--search", "night " + name).get("id");
        assertThat(row(BETA, "result", first))
                .containsAllEntriesOf(Map.of("proposer", "near", "responder", "Z-1", "value", "1"));
        assertThat(JSON.readTree(data(call(BETA, "result", first, "--as", "receipt"))
                                .getFirst())
                        .get("signatures"))
                .hasSize(2);

        assertThat(row(ALPHA, "agreements", "revoke", name)).containsEntry("state", "revoked");
        Cli refused = call(BETA, "query", name, "--agreement", name);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("Alpha lab: failed", "agreement-revoked");
    }

    @Test
    void aQueryPastTheWeeklyLimitPrintsItsLinksAndSaysWhatWaits() throws IOException {
        row(ALPHA, "datasets", "add", Script.file(">held\n" + genome), "--name", name);
        row(BETA, "datasets", "add", samples("own", Map.of("a", mutated(10), "b", mutated(20))), "--name", name);
        Cli offer = call(
                ALPHA,
                "agreements",
                "offer",
                name,
                "--partner-key",
                BETA.fingerprint(),
                "--label",
                name,
                "--metric",
                "snp-distance",
                "--reveal",
                "links",
                "--threshold",
                2,
                "--records-per-week",
                1);
        Cli join = ClientCommandsTest.call(
                BETA,
                String.join("\n", data(offer)),
                "agreements",
                "join",
                "-",
                "--yes",
                "--label",
                name,
                "--pause-at-links",
                7,
                "--until",
                LocalDate.now(ZoneOffset.UTC).plusDays(9));
        assertThat(join.err())
                .contains(
                        "They take:   1 new",
                        "invents isolates",
                        "more than 7 links",
                        "until " + LocalDate.now(ZoneOffset.UTC).plusDays(9))
                .doesNotContain("bits");

        Cli partial = call(BETA, "query", name, "--agreement", name);
        assertThat(partial.status()).isEqualTo(3);
        assertThat(partial.out()).containsOnlyOnce("\tAlpha lab\t");
        assertThat(partial.err()).contains("Alpha lab: partial", "  Warning");

        assertThat(row(BETA, "agreements", "change", name, "--records-per-week", 5))
                .containsAllEntriesOf(Map.of("records_per_week", "5", "waiting_own_records", "1", "limit_bits", ""));
        row(ALPHA, "agreements", "change", name, "--records-per-week", 2);
        row(BETA, "query", name, "--agreement", name);
        row(ALPHA, "agreements", "revoke", name);
    }

    @Test
    void theHolderHearsOfARefusalAndAnEmptyTableOfLinksSaysWhy() throws IOException {
        row(ALPHA, "datasets", "add", Script.file(">held\n" + genome), "--name", name);
        row(BETA, "datasets", "add", Script.file(">own\n" + mutated(10)), "--name", name);
        String both = " --label " + name + " --acknowledge weak-terms";
        String offer = "agreements offer %s --partner-key %s --metric snp-distance --limit-bits 1"
                .formatted(name, BETA.fingerprint());
        String invitation = row(ALPHA, (Object[]) (offer + both).split(" ")).get("invitation");
        row(BETA, (Object[]) ("agreements join --yes " + invitation + both).split(" "));

        assertThat(call(BETA, "query", name, "--agreement", name).status()).isEqualTo(1);
        assertThat(call(ALPHA, "agreements", "change", name, "--limit-bits", 100)
                        .err())
                .contains("The latest query was refused.");

        Cli query = call(BETA, "query", name, "--agreement", name);
        assertThat(query.status()).isZero();
        assertThat(List.of(query, call(ALPHA, "links", "--agreement", name), call(BETA, "links")))
                .allSatisfy(command -> assertThat(command.err()).contains("so they give no links"));
        row(ALPHA, "agreements", "revoke", name);
    }

    @Test
    void aPlanGivesTheThreeCostsOfLongSequencesAndAnAgreementsFindings() throws IOException {
        Path file = Script.file(LabUser.freshBases(3000));

        assertThat(call(ALPHA, "plan", file).err())
                .contains("--reveal links --threshold 30", "--band auto", "--band fixed");
        assertThat(call(ALPHA, "plan", file, "--metric", "snp-distance", "--threshold", 2, "--standing")
                        .err())
                .contains("invents isolates");
    }

    @Test
    void aFileOfVariantsAloneNeedsWordOfItsAbsentSites() throws IOException {
        Path reference = Script.file(">r\n" + genome);
        Path calls = Script.file("##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\nr\t1\t.\t"
                + genome.charAt(0) + "\t" + mutated(0).charAt(0) + "\t.\t.\t.\n");

        assertThat(call(ALPHA, "plan", calls, "--reference", reference).err()).contains("--absent: ");
        row(ALPHA, "plan", calls, "--reference", reference, "--absent", "reference");
        row(ALPHA, "datasets", "add", calls, "--name", name);
        row(ALPHA, "datasets", "change", name, "--absent", "reference");
        row(ALPHA, "plan", "--dataset", name, "--reference", reference);
    }

    @Test
    void aPlanKeepsNothingAndAnInvitationCanBeFoundAndCancelled() throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".fa"), ">one first\nACGTACGT\n>two\nACGTACGA\n");

        assertThat(row(ALPHA, "plan", file, "--metric", "hamming", "--threshold", 1, "--their-records", 5))
                .containsEntry("bits_revealed", "10");
        Cli split = call(ALPHA, "plan", file, "--metric", "hamming", "--threshold", 1, "--their-records", 300_000);
        assertThat(split.status()).isZero();
        assertThat(split.err()).contains(" comparisons. ", "Warning (--their-records): ");
        assertThat(table(ALPHA, "datasets", "list"))
                .noneMatch(dataset -> dataset.get("name").contains(name));
        assertThat(call(ALPHA, "invite", file, "--record", "three").err()).contains("No record has the name three.");

        JsonNode proposed = JSON.readTree(data(call(
                        ALPHA,
                        "invite",
                        file,
                        "--record",
                        "one",
                        "--threshold",
                        1,
                        "--label",
                        "=" + name,
                        "--no-wait",
                        "--json"))
                .getFirst());
        assertThat(proposed.get("proposerLengths")).hasSize(1);
        assertThat(proposed.at("/terms/reveal/what").asString()).isEqualTo("within");
        assertThat(call(
                                BETA,
                                "accept",
                                invitation(proposed),
                                file,
                                "--record",
                                "two",
                                "--yes",
                                "--expect-key",
                                BETA.fingerprint())
                        .err())
                .contains("unexpected-partner");
        assertThat(row(ALPHA, "cancel", id(proposed)))
                .containsAllEntriesOf(Map.of("state", "cancelled", "label", "'=" + name));
        assertThat(call(ALPHA, "result", id(proposed)).status()).isEqualTo(1);
    }

    @Test
    void theSmallListsHaveTheirHeadings() throws IOException {
        Map<String, String> panel = row(ALPHA, "panels", "add", "reference", Script.file(genome));
        Map<String, String> webhook =
                row(ALPHA, "webhooks", "add", ALPHA.url + "/nowhere", "--event", "invitation.waiting");

        assertThat(table(ALPHA, "panels", "list")).contains(panel);
        assertThat(webhook.get("secret")).startsWith("whsec_");
        assertThat(call(ALPHA, "webhooks", "delete", webhook.get("id")).status())
                .isZero();
        assertThat(data(call(ALPHA, "inbox")).getFirst()).endsWith("\tinvitation");
        assertThat(data(call(ALPHA, "partners", "list")).getFirst()).startsWith("key\tname");
        assertThat(call(ALPHA, "datasets", "add", Files.createDirectory(folder.resolve("empty")))
                        .err())
                .contains("holds no file");
    }

    @Test
    void theHelpNamesEveryEventThatAWebhookGets() throws IOException {
        Map<String, String> webhook = row(ALPHA, "webhooks", "add", ALPHA.url + "/nowhere");
        call(ALPHA, "webhooks", "delete", webhook.get("id"));

        assertThat(Cli.run("webhooks", "add", "--help").out().replaceAll("\\s", ""))
                .contains(webhook.get("events").split(" "));
    }

    private String mutated(int... sites) {
        char[] bases = genome.toCharArray();
        IntStream.of(sites).forEach(site -> bases[site] = bases[site] == 'A' ? 'C' : 'A');
        return new String(bases);
    }

    private Path samples(String day, Map<String, String> genomes) throws IOException {
        Path samples = Files.createDirectory(folder.resolve(day));
        Files.writeString(samples.resolve(".DS_Store"), "\0");
        for (Map.Entry<String, String> sample : genomes.entrySet()) {
            Files.writeString(
                    samples.resolve(sample.getKey() + ".fa"), ">" + sample.getKey() + "\n" + sample.getValue() + "\n");
        }
        return samples;
    }
}
