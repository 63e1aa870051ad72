package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.ONE_BIT;
import static org.blindstrand.node.LabUser.fasta;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What was revealed about a record, and its limit, hold in whichever dataset it turns up. */
@Tag("slow")
class LedgerFollowsRecordsTest {
    private final LabUser owner = LabUser.operator(ALPHA);
    private final String first = freshBases(100);
    private final String second = freshBases(100);

    @Test
    void aCopyHasTheLedgerAndTheLimitHoweverItIsWritten() {
        String original = owner.upload(fasta(first, second));
        owner.compareWithBeta(original, ONE_BIT, "ACGT");
        owner.setLimit(original, 3);

        List<String> files = List.of(
                fasta(first, second),
                ">x\n" + second + "\n>y\n" + first,
                fasta(first.toLowerCase(Locale.ROOT), second.replace('T', 'U')),
                fasta("--" + first.replace("A", "A-"), second.replace("C", ".C")));
        for (String file : files) {
            String copy = owner.upload(file);
            // Each copy has its own names.
            assertThat(owner.ledger(copy).asObject().remove(List.of("mostExposedRecord")))
                    .as(file)
                    .isEqualTo(owner.ledger(original).asObject().remove(List.of("mostExposedRecord")));
            owner.propose(copy, ONE_BIT).expectProblem(409, "disclosure-limit");
        }
        assertThat(owner.spent(original)).isEqualTo(2);
        assertThat(owner.spent(owner.upload(first + "A"))).isZero();
    }

    @Test
    void aSubsetOrASupersetCountsWhatWasRevealedAboutItsOwnRecords() {
        String brief = first.substring(0, 20);
        String both = owner.upload(fasta(brief, second));
        owner.compareWithBeta(both, Map.of("band", "off"), freshBases(100));

        // The distances have 21 and 101 possible values.
        assertThat(owner.spent(both)).isEqualTo(5 + 7);
        assertThat(owner.spent(owner.upload(second))).isEqualTo(7);
        assertThat(owner.spent(owner.upload(fasta(freshBases(100), second, brief))))
                .isEqualTo(5 + 7);
    }

    @Test
    void aRecordNeverCountsLessThanItWouldHaveAlone() {
        String brief = freshBases(120);
        owner.compareWithBeta(owner.upload(fasta(brief, freshBases(1000))), Map.of(), brief);

        String alone = owner.upload(brief);
        assertThat(owner.spent(alone))
                .isGreaterThanOrEqualTo(
                        owner.estimate(alone, Map.of()).at("/disclosure/bits").asLong());
    }

    @Test
    void aChoiceOfTheNearestCountsInFullForEachRecordThatItChoseFrom() {
        JsonNode proposed = BETA.propose(
                fasta(freshBases(20), freshBases(20), freshBases(20)),
                Map.of("maxRecords", 2, "reveal", Map.of("what", "nearest")));
        owner.accept(invitation(proposed), owner.upload(fasta(first, second))).expect(201);
        BETA.ended(proposed, "succeeded");

        assertThat(owner.spent(owner.upload(second))).isEqualTo(3);
    }

    @Test
    void onlyTheSelectedRecordsAreChargedInEitherRole() {
        String dataset = owner.upload(fasta(first, second));
        Map<String, ?> region = Map.of("records", List.of(1), "from", 11, "to", 50);
        JsonNode proposed = ALPHA.post(
                        "/comparisons", Map.of("datasetId", dataset, "terms", ONE_BIT, "selection", region))
                .expect(201);
        var answer = Map.of(
                "invitation",
                invitation(proposed),
                "datasetId",
                BETA.upload(fasta(first, second)),
                "selection",
                region);
        BETA.ended(BETA.post("/invitations/accept", answer).expect(201), "succeeded");

        for (LabUser user : List.of(owner, LabUser.operator(BETA))) {
            assertThat(user.spent(user.upload(first))).isZero();
            assertThat(user.spent(user.upload(second))).isEqualTo(1);
        }
    }

    @Test
    void splittingADatasetDoesNotMultiplyItsLimit() {
        owner.setLimit(owner.upload(fasta(first, second)), 1);
        owner.compareWithBeta(owner.upload(first), ONE_BIT, "ACGT");

        owner.propose(owner.upload(second), ONE_BIT).expectProblem(409, "disclosure-limit");
        owner.propose(owner.upload(fasta(freshBases(100), first)), ONE_BIT).expectProblem(409, "disclosure-limit");
    }

    @Test
    void deletingADatasetClearsNeitherItsLedgerNorItsLimit() {
        String original = owner.upload(first);
        JsonNode proposed = owner.propose(original, ONE_BIT).expect(201);
        BETA.accept(invitation(proposed), "ACGT").expect(201);
        ALPHA.ended(proposed, "succeeded");
        owner.setLimit(original, 1);
        JsonNode before = owner.ledger(original);
        owner.delete(original);

        String again = owner.upload(first);
        assertThat(owner.ledger(again)).isEqualTo(before);
        owner.propose(again, ONE_BIT).expectProblem(409, "disclosure-limit");
        owner.putLimit(again, Map.of()).expect(200);
        owner.propose(again, ONE_BIT).expect(201);
    }

    @Test
    void anotherAccountSharesTheSumAndTheLimitButSeesNoPartner() {
        String original = owner.upload(first);
        owner.compareWithBeta(original, ONE_BIT, "ACGT");
        owner.setLimit(original, 1);

        LabUser colleague = LabUser.newMember(ALPHA);
        String copy = colleague.upload(first);
        JsonNode ledger = colleague.ledger(copy);
        assertThat(ledger.get("spentBits").asInt()).isEqualTo(1);
        assertThat(ledger.get("otherAccountsBits").asInt()).isEqualTo(1);
        assertThat(ledger.get("entries")).isEmpty();

        colleague.putLimit(copy, Map.of()).expect(200);
        colleague.setLimit(copy, 1000);
        colleague.propose(copy, ONE_BIT).expectProblem(409, "disclosure-limit");
        assertThat(owner.limit(original)).isEqualTo(1);
    }

    @Test
    void aSampleIsItsVariantsInAnyOrder() {
        String header = "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\n";
        String one = "ledger\t100\t.\tA\tG\t.\tPASS\t.\n";
        String other = "ledger\t200\t.\tC\tT\t.\tPASS\t.\n";
        owner.setLimit(owner.upload(header + one + other), 4);

        assertThat(owner.limit(owner.upload(header + other + one))).isEqualTo(4);
        assertThat(owner.limit(owner.upload(header + one))).isEqualTo(-1);
    }

    @Test
    void racingComparisonsOnCopiesCannotPassTheLimitTogether() throws Exception {
        List<String> copies =
                Stream.generate(() -> owner.upload(first)).limit(6).toList();
        copies.forEach(copy -> owner.setLimit(copy, 2));
        List<JsonNode> proposals =
                Stream.generate(() -> BETA.propose("ACGT", ONE_BIT)).limit(6).toList();
        List<Callable<TestNode.Answer>> acceptances = IntStream.range(0, 6)
                .<Callable<TestNode.Answer>>mapToObj(
                        i -> () -> owner.accept(invitation(proposals.get(i)), copies.get(i)))
                .toList();

        try (var threads = Executors.newFixedThreadPool(6)) {
            assertThat(threads.invokeAll(acceptances))
                    .map(answer -> answer.resultNow().response().statusCode())
                    .containsExactlyInAnyOrder(201, 201, 409, 409, 409, 409);
        }
        assertThat(owner.spent(copies.getFirst())).isEqualTo(2);
    }

    @Test
    void twoNodesHashOneRecordDifferently() {
        assertThat(Stream.of(ALPHA, BETA)
                        .map(node -> node.db()
                                .sql("select encode(hash, 'hex') from dataset_records where dataset_id = ?::uuid")
                                .param(node.upload(first))
                                .query(String.class)
                                .single()))
                .doesNotHaveDuplicates();
    }

    @Test
    void whatRelease1StoredIsCarriedOverWhole() {
        String old = owner.upload(fasta(first, second));
        ALPHA.db()
                .sql("delete from dataset_records where dataset_id = ?::uuid")
                .param(old)
                .update();
        ALPHA.db()
                .sql("insert into disclosure_limits values (?::uuid, 50)")
                .param(old)
                .update();
        ALPHA.db().sql("""
                insert into disclosures (comparison_id, dataset_id, partner_name, partner_fingerprint, bits)
                values (gen_random_uuid(), ?::uuid, 'Old partner', repeat('d', 64), 41)""").param(old).update();

        assertThat(owner.ledger(old).at("/entries/0/partner/name").asString()).isEqualTo("Old partner");
        // Such an entry does not say which records it was about.
        for (String dataset : List.of(old, owner.upload(second))) {
            assertThat(owner.spent(dataset)).isEqualTo(41);
            assertThat(owner.limit(dataset)).isEqualTo(50);
        }
        owner.putLimit(old, Map.of()).expect(200);
        assertThat(owner.limit(old)).isEqualTo(-1);
    }
}
