package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Grants with one dataset and the same terms share their verdicts, and a query makes no grant of its own. */
class SharedCollectionTest {
    private static final String FIRST = ">a\nAAAAAAAA\n>b\nCCCCCCCC\n";
    private static final String LATER = ">unfit\nAAAAEAAA\n>c\nGGGGGGGG\n";

    @Test
    void twoAgreementsCheckEachRecordOnceOnEitherSide() {
        Joined one = Joined.of(FIRST, Joined.LINKS, Joined.PLENTY);
        JsonNode offered = ALPHA.post(
                        "/agreements",
                        Map.of(
                                "datasetId",
                                one.dataset(),
                                "terms",
                                Joined.LINKS,
                                "partnerFingerprint",
                                BETA.fingerprint()))
                .expect(201);
        String joined = id(BETA.post("/agreements/join", Map.of("invitation", invitation(offered)))
                .expect(201));
        var other = new Joined(ALPHA, BETA, one.dataset(), invitation(offered), id(offered), joined);
        one.append(LATER);
        String own = BETA.upload(FIRST + LATER);

        for (Joined both : List.of(one, other)) {
            JsonNode part = both.queryNew(own);

            assertThat(part.get("pairs").asInt()).isEqualTo(9);
            assertThat(Joined.links(BETA, "agreementId=" + both.joined()))
                    .containsExactlyInAnyOrder("0-0", "1-1", "3-2");
            assertThat(LabUser.codes(part)).contains("left-out");
            assertThat(LabUser.codes(both.atHolder())).contains("left-out");
        }
        String verdicts =
                "select count(*) from verdicts join collections on id = collection_id where dataset_id = ?::uuid";
        assertThat(count(ALPHA, verdicts, one.dataset())).isEqualTo(4);
        assertThat(count(BETA, verdicts, own)).isEqualTo(4);
        assertThat(count(ALPHA, "select count(*) from grants where dataset_id = ?::uuid", one.dataset()))
                .isEqualTo(2);
    }

    private static int count(TestNode node, String query, String dataset) {
        return node.db().sql(query).param(dataset).query(Integer.class).single();
    }
}
