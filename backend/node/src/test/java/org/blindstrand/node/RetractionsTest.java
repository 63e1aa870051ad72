package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.messages.Legend;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.storage.Vault;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What each side of an agreement sees as records come, go and change their names. */
@Tag("slow")
class RetractionsTest {
    private static final String A = "AAAAAAAA";
    private static final String C = "CCCCCCCC";
    private static final String G = "GGGGGGGG";
    private static final String T = "TTTTTTTT";

    private final LivingDataset held = new LivingDataset(ALPHA, "h-a", A, "h-c", C, "h-g", G);
    private final LivingDataset own = new LivingDataset(BETA, "q-a", A, "q-c", C, "q-t", T);

    @Test
    void aWithdrawnRecordsLinksAndNameGoAndTheOthersKeepTheirPlaces() {
        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of("shareLinkedNames", true));
        both.night(own);

        held.withdraw("h-c");
        own.withdraw("q-a");
        assertThat(held.links()).doesNotContain("h-c q-c 0");
        assertThat(own.links()).doesNotContain("q-a h-a 0");
        own.append("q-g", G, "q-c2", C);

        assertThat(both.night(own).get("pairs").asInt()).isEqualTo(2 * 2);
        assertThat(own.links()).containsExactly("q-g h-g 0");
        assertThat(held.links()).containsExactly("h-g q-g 0");
        assertThat(Joined.links(BETA, "datasetId=" + own.id)).containsExactly("3-2");
        assertThat(partnerNames(BETA, both.joined())).containsExactlyInAnyOrder("h-a", "h-g");
        assertThat(partnerNames(ALPHA, both.held())).containsExactlyInAnyOrder("q-c", "q-g");
        assertThat(List.of(both.atHolder(), both.atQuerier()))
                .allMatch(side -> side.get("records").asInt() == 2);
    }

    @Test
    void aRetractionAndANewNameReachAPausedPartnerWithoutAQuery() {
        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of("shareLinkedNames", true));
        both.night(own);
        both.holderDoes("pause").expect(200);
        held.rename("h-a", "h-renamed");

        own.withdraw("q-c");
        own.rename("q-a", "q-renamed");

        await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
            assertThat(held.links()).containsExactly("h-renamed q-renamed 0");
            assertThat(own.links()).containsExactly("q-renamed h-renamed 0");
        });
    }

    @Test
    void aQueryOfNothingSucceedsAndRetractsTheRest() {
        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of());
        both.night(own);
        List.of("h-a", "h-c", "h-g").forEach(held::withdraw);

        assertThat(both.night(own).get("state").asString()).isEqualTo("succeeded");
        assertThat(own.links()).isEmpty();

        held.append("h-t", T);
        List.of("q-a", "q-c", "q-t").forEach(own::withdraw);
        assertThat(both.night(own).get("state").asString()).isEqualTo("succeeded");
    }

    @Test
    void theHolderSeesOneOutbreakAsOneAndNothingOfAnUnlinkedRecord() {
        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of());
        both.night(own);
        // The next contact would replace what the conclusion has told.
        assertThat(told(ALPHA, both.held())).hasSize(2);
        assertThat(told(BETA, both.joined())).hasSize(2);
        held.append("h-a2", "AAAAAAAT");
        both.night(own);
        own.rename("q-t", "unlinked");
        own.withdraw("unlinked");
        both.night(own);

        JsonNode links = held.items();
        assertThat(links.findValuesAsString("recordName")).containsExactly("h-a", "h-c", "h-a2");
        assertThat(links.findValuesAsString("cluster")).containsExactly("1", "2", "1");
        List<String> pseudonyms = links.findValuesAsString("partnerPseudonym");
        assertThat(pseudonyms.getFirst()).isEqualTo(pseudonyms.get(2)).isNotEqualTo(pseudonyms.get(1));
        assertThat(ALPHA.get("/links.tsv?datasetId=" + held.id).response().body())
                .contains("\trecord " + pseudonyms.get(1) + "\t");
        assertThat(told(ALPHA, both.held()))
                .as("one entry for each link")
                .hasSize(3)
                .noneMatch(Legend.Entry::withdrawn);
    }

    @ParameterizedTest
    @ValueSource(strings = {"proposer", "responder"})
    void aLabThatAloneIsDueTheLinksHearsOfWithdrawalsAndShowsNothingOfTheLinks(String due) {
        boolean holderIsDue = due.equals("proposer");
        Joined both = held.offerTo(
                BETA,
                Map.of("metric", "hamming", "reveal", Map.of("what", "links", "threshold", 1, "to", due)),
                Map.of());
        both.night(own);
        assertThat(told(ALPHA, both.held())).isEmpty();
        assertThat(told(BETA, both.joined())).isEmpty();

        (holderIsDue ? own : held).withdraw(holderIsDue ? "q-a" : "h-a");
        both.night(own);
        assertThat((holderIsDue ? held : own).links()).containsExactly(holderIsDue ? "h-c ? 0" : "q-c ? 0");

        (holderIsDue ? held : own).withdraw(holderIsDue ? "h-c" : "q-c");
        both.night(own);
        assertThat((holderIsDue ? held : own).links()).isEmpty();
        assertThat(holderIsDue ? told(BETA, both.joined()) : told(ALPHA, both.held()))
                .as("that the record had a link")
                .isEmpty();
        assertThat((holderIsDue ? both.atQuerier() : both.atHolder())
                        .get("noLinks")
                        .asString())
                .isEqualTo("not-due");
    }

    @Test
    void aRecordWhoseNearestIsWithdrawnIsNotAskedAgain() {
        Joined both = held.offerTo(BETA, Map.of("metric", "hamming", "reveal", Map.of("what", "nearest")), Map.of());
        own.withdraw("q-t");
        both.night(own);
        held.withdraw("h-c");
        own.append("q-g", "GGGCCCCC");

        assertThat(both.night(own).get("pairs").asInt()).isEqualTo(2);
        assertThat(Joined.links(BETA, "datasetId=" + own.id)).containsExactly("0-0", "3-2");
    }

    @Test
    void namesThatWereAllSharedAreErasedAndChangedUnderTermsWithoutLinks() {
        Joined both = held.offerTo(
                BETA, Map.of("metric", "hamming"), Joined.with(Joined.DESPITE_WEAK_TERMS, Map.of("shareNames", true)));
        both.night(own);
        held.withdraw("h-g");
        own.rename("q-t", "q-u");

        both.night(own);

        assertThat(partnerNames(BETA, both.joined())).containsExactlyInAnyOrder("h-a", "h-c");
        assertThat(partnerNames(ALPHA, both.held())).containsExactlyInAnyOrder("q-a", "q-c", "q-u");
        assertThat(told(ALPHA, both.held())).allMatch(entry -> entry.pseudonym().isEmpty());
        assertThat(both.atQuerier().get("noLinks").asString()).isEqualTo("every-value");
    }

    @Test
    void aQuerierCannotStayUnderThePauseByWithdrawingItsProbes() {
        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of());
        both.change(Map.of("pauseAtLinks", 1)).expect(200);
        both.night(own);
        own.replace("q-a", "AAAAAAAT");

        both.night(own);

        await().atMost(Duration.ofMinutes(1))
                .until(() -> LabUser.codes(both.atHolder()).contains("many-links"));
    }

    @Test
    void aNewAgreementsLinksTakeThePlaceOfARevokedOnes() {
        Joined first = held.offerTo(BETA, Joined.LINKS, Map.of("shareLinkedNames", true));
        first.night(own);
        first.holderDoes("revoke").expect(200);
        first.night(own);
        held.withdraw("h-c");
        Joined second = held.offerTo(BETA, Joined.LINKS, Map.of("shareLinkedNames", true));
        assertThat(own.links()).hasSize(2);

        second.night(own);

        assertThat(own.links()).containsExactly("q-a h-a 0");
        assertThat(held.links()).containsExactly("h-a q-a 0");
        assertThat(Joined.links(BETA, "agreementId=" + first.joined())).hasSize(2);
    }

    @Test
    void bothLabsAreToldWhatDeletingAComparisonDoesAndTheNextQueryMendsIt() {
        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of());
        both.night(own);

        Visitor.operator(ALPHA)
                .call(
                        "DELETE",
                        "/comparisons/" + held.items().at("/0/comparisonId").asString())
                .expect(204);

        assertThat(LabUser.codes(both.atHolder())).contains("comparison-deleted");
        assertThat(LabUser.codes(both.night(own))).contains("repeated");
        assertThat(List.of(held.links(), own.links())).allMatch(links -> links.size() == 2);
    }

    @Test
    void linksOutliveTheirDatasetButAWithdrawnRecordsDoNot() {
        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of("shareLinkedNames", true));
        both.night(own);
        own.withdraw("q-c");

        LabUser.operator(BETA).delete(own.id);
        both.queryNew(BETA.upload(T));

        assertThat(own.links()).containsExactly("q-a h-a 0");
        assertThat(held.links()).containsExactly("h-a q-a 0");
    }

    private static List<String> partnerNames(TestNode node, String agreement) {
        return node.bean(AgreementUses.class).held(UUID.fromString(agreement)).stream()
                .flatMap(use -> node.get("/comparisons/" + use.comparison())
                        .expect(200)
                        .path("partnerRecordNames")
                        .valueStream())
                .map(JsonNode::asString)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** All that the node has of its partner's records, besides the results. */
    private static List<Legend.Entry> told(TestNode node, String agreement) {
        return node
                .db()
                .sql("select comparison_id, sealed_legend from agreement_uses where agreement_id = ?::uuid")
                .param(agreement)
                .query((row, _) -> node.bean(Vault.class)
                        .openJson(Vault.place(row.getObject(1, UUID.class), "legend"), row.getBytes(2), Legend.class))
                .list()
                .stream()
                .flatMap(legend -> legend.entries().stream())
                .toList();
    }
}
