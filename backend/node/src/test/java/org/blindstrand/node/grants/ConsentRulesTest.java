package org.blindstrand.node.grants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.math.BigInteger;
import java.net.URI;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of consent need no node. Each property runs on seeded random cases. */
class ConsentRulesTest {
    private static final int CASES = 2000;
    private static final Instant EXPIRY = Instant.parse("2030-01-01T00:00:00Z");
    private static final Terms TERMS = Terms.parse(Map.of("metric", "hamming"));
    private static final List<Integer> LENGTHS = List.of(8, 8);
    private static final String HASH = new Offer("Alpha lab", TERMS.canonical(), LENGTHS).hash();

    private final Random random = new Random(24);

    @Test
    void aKeyAdmitsOnlyItselfAndABearerAnyone() {
        Grant forBeta = grant(new Grant.Key("beta"), Grant.Uses.ONE, Grant.Stops.NONE);

        assertThat(forBeta.refusalOf("beta", HASH)).isEmpty();
        assertThat(forBeta.refusalOf("gamma", HASH)).contains(Refusal.INVITATION_NOT_FOR_YOU);
        assertThat(forBeta.refusalOf("gamma", "another")).contains(Refusal.INVITATION_NOT_FOR_YOU);
        assertThat(grant(new Grant.Bearer(), Grant.Uses.ONE, Grant.Stops.NONE).refusalOf("gamma", HASH))
                .isEmpty();
    }

    @Test
    void aCallerMustNameWhatWasGranted() {
        Grant once = grant(new Grant.Bearer(), Grant.Uses.ONE, Grant.Stops.NONE);
        Grant standing = grant(new Grant.Key("beta"), Grant.Uses.MANY, Grant.Stops.NONE);
        String agreed = Invitation.hashOfAgreement(TERMS.canonical());

        assertThat(once.refusalOf("beta", new Offer("Alpha lab", TERMS.canonical(), List.of(8)).hash()))
                .contains(Refusal.TERMS_CHANGED);
        assertThat(once.refusalOf("beta", agreed)).contains(Refusal.TERMS_CHANGED);
        assertThat(standing.refusalOf("beta", HASH)).contains(Refusal.TERMS_CHANGED);
        assertThat(standing.refusalOf("beta", agreed)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "ONE, -1, false, ,",
        "ONE, 0, false, , INVITATION_EXPIRED",
        "MANY, -1, false, ,",
        "MANY, 0, false, , AGREEMENT_EXPIRED",
        "MANY, -1, true, , AGREEMENT_PAUSED",
        "MANY, 1, true, , AGREEMENT_EXPIRED",
        "MANY, -1, false, RESPONDER, AGREEMENT_REVOKED",
        "MANY, 1, true, PROPOSER, AGREEMENT_REVOKED"
    })
    void aClosedGrantGivesItsMostLastingCause(
            Grant.Uses uses, int millisPastExpiry, boolean isPaused, Role revokedBy, ErrorCode expected) {
        Grant grant = grant(new Grant.Key("beta"), uses, new Grant.Stops(isPaused, Optional.ofNullable(revokedBy)));

        Problem refusal =
                catchThrowableOfType(Problem.class, () -> grant.requireOpen(EXPIRY.plusMillis(millisPastExpiry)));

        assertThat(Optional.ofNullable(refusal).map(Problem::code)).isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void aBudgetAllowsExactlyWhatFitsAndWarnsBeforeItRefuses() {
        for (int i = 0; i < CASES; i++) {
            long scale = i % 2 == 0 ? 20 : Long.MAX_VALUE;
            var budget = new Budget(random.nextLong(scale), random.nextLong(scale));
            long bits = random.nextLong(1, scale);
            BigInteger after = BigInteger.valueOf(budget.spent()).add(BigInteger.valueOf(bits));

            assertThat(budget.allows(bits)).isEqualTo(after.compareTo(BigInteger.valueOf(budget.limit())) <= 0);
            assertThat(budget.allows(bits) || budget.isNearLimit(bits)).isTrue();
        }
        assertThat(new Budget(100, 79).isNearLimit(1)).isFalse();
        assertThat(new Budget(100, 80).isNearLimit(1)).isTrue();
    }

    @Test
    void theQuerierLetsInAsManyAsAnySevenDaysAllow() {
        for (int i = 0; i < CASES / 20; i++) {
            int limit = random.nextInt(20);
            int[] byDay = new int[40];
            int offered = 0;
            for (int day = 0; day < byDay.length; day++) {
                offered += random.nextInt(6);
                byDay[day] = rate(limit, byDay, day).newAmongOffered(offered);

                WeeklyRate after = rate(limit, byDay, day);
                assertThat(after.thisWeek()).isLessThanOrEqualTo(limit);
                assertThat(after.known()).isLessThanOrEqualTo(offered);
                assertThat(after.known() == offered || after.thisWeek() == limit)
                        .isTrue();
            }
        }
    }

    /** Each record that the querier sends may be a new one, whichever ranges it asks for. */
    @Test
    void noHeldRecordMeetsMoreRecordsThanTheWeeksHaveLetIn() {
        int refused = 0;
        for (int i = 0; i < CASES / 20; i++) {
            int limit = random.nextInt(1, 20);
            int[] byDay = new int[40];
            int[] met = new int[6];
            for (int day = 0; day < byDay.length; day++) {
                int from = random.nextInt(met.length);
                int to = random.nextInt(from, met.length) + 1;
                int mostMet = Arrays.stream(met, from, to).max().orElseThrow();
                WeeklyRate rate = rate(limit, byDay, day);
                int records = random.nextInt(1, 12);
                try {
                    byDay[day] = rate.newAmongQueried(records, mostMet);
                } catch (WeeklyLimitException over) {
                    refused++;
                    assertThatThrownBy(() -> rate.newAmongQueried(over.allowed() + 1, mostMet))
                            .isInstanceOf(WeeklyLimitException.class);
                    records = over.allowed();
                    byDay[day] = rate.newAmongQueried(records, mostMet);
                }
                for (int place = from; place < to; place++) {
                    met[place] += records;
                }

                WeeklyRate after = rate(limit, byDay, day);
                assertThat(after.thisWeek()).isLessThanOrEqualTo(limit);
                assertThat(Arrays.stream(met).max().orElseThrow()).isEqualTo(after.known());
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void aFindingBlocksUnlessItsOwnCodeIsAcknowledged() {
        List<String> codes = List.of("weak-terms", "read-out", "not-aligned", "wrong-alphabet");
        for (int i = 0; i < CASES; i++) {
            List<String> given = new ArrayList<>();
            List<Finding> findings = new ArrayList<>();
            boolean blocks = false;
            for (String code : codes) {
                boolean isBlocking = random.nextBoolean();
                boolean isAcknowledged = random.nextBoolean();
                findings.add(isBlocking ? Finding.blocking(code, null, "") : Finding.warning(code, null, ""));
                given.add(isAcknowledged ? code : code.toUpperCase(Locale.ROOT));
                blocks |= isBlocking && !isAcknowledged;
            }

            assertThat(catchThrowableOfType(
                                    Problem.class, () -> Acknowledged.of(given).require(findings))
                            != null)
                    .isEqualTo(blocks);
        }
    }

    @Test
    void aChangeMovesOnlyWhatItNames() {
        OwnLimits usual = OwnLimits.usual(Acknowledged.of(List.of("weak-terms")));
        var change = new OwnLimits.Change(null, 5, null, null);

        assertThat(usual.with(change)).isEqualTo(new OwnLimits(Budget.NO_LIMIT, 5, 100, usual.acknowledged()));
        assertThat(change.expiryOr(EXPIRY, EXPIRY.plusSeconds(1))).isEqualTo(EXPIRY);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "1, true", "3653, true", "3654, false"})
    void aLastDayLiesWithinTenYears(int days, boolean isAllowed) {
        var change = new OwnLimits.Change(
                null, null, null, EXPIRY.atOffset(ZoneOffset.UTC).plusDays(days));

        assertThat(catchThrowableOfType(Problem.class, () -> change.expiryOr(EXPIRY, EXPIRY)) == null)
                .isEqualTo(isAllowed);
    }

    private static WeeklyRate rate(int limit, int[] byDay, int day) {
        return new WeeklyRate(
                limit,
                Arrays.stream(byDay).sum(),
                Arrays.stream(byDay, Math.max(0, day - 6), day + 1).sum());
    }

    private static Grant grant(Grant.Who who, Grant.Uses uses, Grant.Stops stops) {
        var id = new UUID(0, 1);
        var invitation = new Invitation(
                URI.create("https://alpha.example"), id, Fingerprint.of(new byte[32]), "secret", HASH, EXPIRY);
        return new Grant(
                id,
                id,
                Role.PROPOSER,
                who,
                TERMS.canonical(),
                new Grant.Elsewhere(LENGTHS),
                OwnLimits.usual(Acknowledged.NOTHING),
                uses,
                EXPIRY,
                stops,
                invitation);
    }
}
