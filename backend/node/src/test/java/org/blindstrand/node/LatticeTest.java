package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The method {@code lattice} between two nodes, and a policy that rules out its assumption. */
@Tag("slow")
class LatticeTest {
    private static final Map<String, ?> LATTICE = Map.of("method", "lattice");
    private static final Map<String, ?> SNPS = links("snp-distance", 2);

    @AfterEach
    void restorePolicies() {
        List.of(ALPHA, BETA).forEach(node -> node.db().sql("delete from policy").update());
    }

    @Test
    void anAlignmentGivesItsLinks() {
        String rest = LabUser.freshBases(3000);
        String ours = LabUser.fasta("AAAAAA" + rest, "CCCCCC" + rest);
        String theirs = LabUser.fasta("AAAAGG" + rest, "AAAGGG" + rest, "CCN-CT" + rest);

        assertThat(linksByLattice(ALPHA.upload(ours), BETA.upload(theirs), SNPS))
                .containsExactly("0-0: 2", "1-2: 1");
    }

    @Test
    void profilesGiveTheirLinks() {
        String header = "FILE,a,b,c,d,e,f\n";
        String ours = header + "p,1,2,3,4,5,6\nq,7,7,7,7,7,7\n";
        String theirs = header + "x,1,9,3,9,5,LNF\ny,1,9,9,9,5,6\nz,7,7,7,7,7,7\n";

        assertThat(linksByLattice(ALPHA.upload(ours), BETA.upload(theirs), links("allele-distance", 2)))
                .containsExactly("0-0: 2", "1-2: 0");
    }

    @Test
    void theExampleCohortsGiveTheirRelatives() {
        String panel = id(ALPHA.post("/examples/relatives-a/panel", Map.of()).expect(201));
        String ours = id(ALPHA.post("/examples/relatives-a/load", Map.of()).expect(201));
        String theirs = id(BETA.post("/examples/relatives-b/load", Map.of()).expect(201));

        assertThat(linksByLattice(ours, theirs, Joined.with(links("kinship", 0.177), Map.of("panel", panel))))
                .map(link -> link.split(" ", 2)[1])
                .containsExactly("0.5", "0.239");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eitherLabsPolicyMakesTheNodesChooseAnotherMethod(boolean atProposer) {
        String genome = LabUser.freshBases(5000);
        String genomes =
                LabUser.fasta(IntStream.range(0, 24).mapToObj(_ -> genome).toArray(String[]::new));
        JsonNode proposed = ALPHA.propose(genomes, Joined.with(SNPS, Map.of("network", Map.of("megabits", 10))));
        LabUser responder = LabUser.operator(BETA);
        String own = responder.upload(genomes);
        assertThat(responder
                        .preview(invitation(proposed), own)
                        .at("/plan/method")
                        .asString())
                .isEqualTo("lattice");

        excludeRingLwe(atProposer ? ALPHA : BETA);

        JsonNode ended = BETA.ended(responder.accept(invitation(proposed), own).expect(201), "succeeded");
        assertThat(ended.at("/stats/method").asString()).isEqualTo("products");
        assertThat(ended.at("/result/pairs")).hasSize(24 * 24);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eitherLabsPolicyRefusesTermsThatNameIt(boolean atProposer) {
        Map<String, ?> terms = Joined.with(SNPS, LATTICE);
        String genome = LabUser.freshBases(3000);
        JsonNode proposed = ALPHA.propose(genome, terms);
        TestNode strict = atProposer ? ALPHA : BETA;
        excludeRingLwe(strict);

        assertThat(BETA.accept(invitation(proposed), genome).expectProblem(422, "terms-unsupported"))
                .contains("policy", "lattice", "ring-lwe");
        assertThat(ALPHA.current(proposed).get("state").asString()).isEqualTo("invited");
        assertThat(LabUser.operator(strict)
                        .propose(strict.upload(genome), terms)
                        .expectProblem(422, "terms-unsupported"))
                .contains("policy", "lattice", "ring-lwe");
    }

    private static Map<String, ?> links(String metric, Number threshold) {
        return Map.of("metric", metric, "maxRecords", 24, "reveal", Map.of("what", "links", "threshold", threshold));
    }

    private static List<String> linksByLattice(String ours, String theirs, Map<String, ?> terms) {
        JsonNode proposed = LabUser.operator(ALPHA)
                .propose(ours, Joined.with(terms, LATTICE))
                .expect(201);
        JsonNode atBeta = BETA.ended(
                LabUser.operator(BETA).accept(invitation(proposed), theirs).expect(201), "succeeded");
        JsonNode pairs = ALPHA.ended(proposed, "succeeded").at("/result/pairs");

        assertThat(atBeta.at("/result/pairs")).isEqualTo(pairs);
        assertThat(atBeta.at("/stats/method").asString()).isEqualTo("lattice");
        assertThat(atBeta.at("/stats/bytes")).isEqualTo(atBeta.at("/plan/maxBytes"));
        return pairs.valueStream()
                .map(pair -> pair.get("proposer") + "-" + pair.get("responder") + ": " + pair.get("value"))
                .toList();
    }

    private static void excludeRingLwe(TestNode node) {
        Map<String, ?> policy = Map.of(
                "lowestSecurity", "semi-honest", "helpsGuests", false, "excludedAssumptions", List.of("ring-lwe"));
        Visitor.operator(node).call("PUT", "/policy", policy).expect(200);
    }
}
