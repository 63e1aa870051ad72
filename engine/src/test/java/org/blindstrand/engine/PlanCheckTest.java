package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.json;

import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The other party chooses the plan, so every part of it is untrusted. */
@Tag("security")
class PlanCheckTest {
    private static final int[] ROWS = {300, 300, 300};
    private static final int[] COLUMNS = {300, 300};
    private static final Terms SNPS = Terms.parse(json("metric", "snp-distance", "maxRecords", 2));

    @Test
    void everyCandidatePassesAsTheSamePlanOnAnyNetwork() {
        List<Plan> candidates = Plan.candidates(SNPS, ROWS, COLUMNS, Constraints.NONE);

        assertThat(candidates).extracting(Plan::method).contains(Method.GARBLING, Method.PRODUCTS, Method.SHARING);
        assertThat(candidates).extracting(plan -> plan.spec().digest()).doesNotHaveDuplicates();
        for (Plan chosen : candidates) {
            Plan checked = Plan.check(SNPS, ROWS, COLUMNS, chosen.spec(), Constraints.NONE.on(new Network(1, 2000)));
            assertThat(checked.spec()).isEqualTo(chosen.spec());
            assertThat(checked.minBytes()).isEqualTo(chosen.minBytes());
        }
    }

    @Test
    void aMethodThatIsUnknownOrNotRunHereOrNotTheTermsIsRefused() {
        PlanSpec sharing = specOf(Method.SHARING);
        var onlyGarbling =
                new Constraints(Network.USUAL, Set.of(Method.GARBLING), Set.of(Assumption.values()), Long.MAX_VALUE);

        expectRefused(
                "plan.method",
                SNPS,
                new PlanSpec("oracle", sharing.variant(), 3, 2, sharing.digest()),
                Constraints.NONE);
        expectRefused("plan.method", SNPS, sharing, onlyGarbling);
        expectRefused("plan.method", SNPS.with("method", "products"), sharing, Constraints.NONE);
    }

    /** It is the downgrade that matters most: a cheat would rather run a protocol that checks nothing. */
    @Test
    void noVariantIsWeakerThanTheTerms() {
        for (Plan weak : Plan.candidates(SNPS, ROWS, COLUMNS, Constraints.NONE)) {
            for (Terms guarded : List.of(
                    SNPS.with("security", "covert"), SNPS.with("security", "malicious"), SNPS.with("guests", "both"))) {
                expectRefused("plan.variant", guarded, weak.spec(), Constraints.NONE);
            }
        }
        expectRefused("plan.variant", SNPS.with("scheme", "boolean"), specOf(Method.SHARING), Constraints.NONE);
    }

    @Test
    void anAssumptionThatTheTermsOrThePolicyRuleOutIsRefused() {
        var none = new Constraints(Network.USUAL, Set.of(Method.values()), Set.of(), Long.MAX_VALUE);

        expectRefused("plan.assumptions", SNPS, specOf(Method.SHARING), none);
        expectRefused(
                "plan.assumptions", SNPS.with("silentTransfers", false), specOf(Method.SHARING), Constraints.NONE);
        assertThat(Plan.candidates(SNPS, ROWS, COLUMNS, none))
                .isNotEmpty()
                .allMatch(plan -> plan.assumptions().isEmpty());
    }

    @Test
    void tilesAreHeldToTheRecordsAndToWhatAUnitCanTake() {
        PlanSpec good = specOf(Method.GARBLING);
        for (int bad : new int[] {Integer.MIN_VALUE, 0, 4, Integer.MAX_VALUE}) {
            expectRefused("plan.tileRows", SNPS, tiled(good, bad, 2), Constraints.NONE);
            expectRefused("plan.tileColumns", SNPS, tiled(good, 3, bad), Constraints.NONE);
        }
        Terms covert = SNPS.with("security", "covert");
        expectRefused(
                "plan.tileRows", covert, tiled(Plan.of(covert, ROWS, COLUMNS).spec(), 1, 2), Constraints.NONE);

        Terms many = SNPS.with("maxRecords", 500);
        int[] lengths = IntStream.range(0, 500).map(_ -> 9).toArray();
        assertThatThrownBy(() -> Plan.check(many, lengths, lengths, tiled(good, 500, 500), Constraints.NONE))
                .hasMessageContaining("too many pairs");
        assertThatThrownBy(() -> Plan.check(many, lengths, lengths, tiled(good, 1, 1), Constraints.NONE))
                .hasMessageContaining("units");
    }

    @Test
    void theDigestCoversTheTermsTheLengthsAndTheTiles() {
        PlanSpec good = specOf(Method.GARBLING);

        expectRefused("plan.digest", SNPS, tiled(good, 1, 2), Constraints.NONE);
        expectRefused("plan.digest", SNPS.with("maxRecords", 3), good, Constraints.NONE);
        Terms edits = Terms.parse(json("maxRecords", 2));
        PlanSpec ordered = Plan.of(edits, ROWS, new int[] {300, 299}).spec();
        assertThatThrownBy(() -> Plan.check(edits, ROWS, new int[] {299, 300}, ordered, Constraints.NONE))
                .hasMessageStartingWith("plan.digest");
    }

    @Test
    void eachUnitOfEachPlanHasItsOwnGreeting() {
        assertThat(Plan.candidates(SNPS, ROWS, COLUMNS, Constraints.NONE).stream()
                        .flatMap(plan -> Stream.of(0, 1).map(plan.layout()::greetings))
                        .map(greetings ->
                                HexFormat.of().formatHex(greetings.getLast().bytes())))
                .doesNotHaveDuplicates();
    }

    private static PlanSpec specOf(Method method) {
        return Plan.candidates(SNPS, ROWS, COLUMNS, Constraints.NONE).stream()
                .filter(plan -> plan.method() == method)
                .findFirst()
                .orElseThrow()
                .spec();
    }

    private static PlanSpec tiled(PlanSpec spec, int rows, int columns) {
        return new PlanSpec(spec.method(), spec.variant(), rows, columns, spec.digest());
    }

    private static void expectRefused(String field, Terms terms, PlanSpec spec, Constraints constraints) {
        assertThatThrownBy(() -> Plan.check(terms, ROWS, COLUMNS, spec, constraints))
                .isInstanceOfSatisfying(
                        InvalidInputException.class,
                        refusal -> assertThat(refusal.field()).contains(field));
    }
}
