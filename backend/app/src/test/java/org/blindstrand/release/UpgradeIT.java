package org.blindstrand.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.app.ServedNode.expect;
import static org.blindstrand.release.Inputs.bases;
import static org.blindstrand.release.Inputs.vcf;
import static org.blindstrand.release.Labs.CURRENT;
import static org.blindstrand.release.Labs.RELEASED;
import static org.blindstrand.release.Oracles.editDistance;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.app.Jar;
import org.blindstrand.app.ServedNode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;

/** A lab uses the last release, and then starts the current jar on its data folder. Its partner does not upgrade. */
class UpgradeIT {
    private static final String OURS = bases(31, 30);
    private static final String THEIRS = bases(32, 27);
    private static final int DISTANCE = editDistance(OURS, THEIRS);
    private static final String AUDIT_LOG = "/audit?limit=200";

    private static final Map<StoredFile, String> datasets = new HashMap<>();
    private static final List<String> routes =
            new ArrayList<>(List.of("/node", "/accounts", "/policy", "/partners", "/datasets"));

    @TempDir
    static Path folder;

    private static ServedNode lab;
    private static Member member;
    private static Side finished;
    private static String limitedDataset;
    private static Side open;
    private static Side forOneKey;
    private static Side forAGuest;
    private static ReleasedGuest guest;
    private static List<HeldRun> unfinished;
    private static List<Pair> queuedAndUnsafe;
    private static JsonNode auditLog;
    private static Snapshot before;
    private static Snapshot after;

    @BeforeAll
    static void useTheLastReleaseAndUpgrade() throws Exception {
        Map<String, String> settings = new HashMap<>();
        settings.put("BLINDSTRAND_RUNS_SHUTDOWN_GRACE", "0s");
        // With one slot for each role, what is accepted during the held runs stays in the queue.
        settings.put("BLINDSTRAND_RUNS_CAPACITY", "1");
        lab = new ServedNode(LastRelease.JAR, folder.resolve("upgrading"), settings);
        lab.awaitReady();

        member = Member.join(lab, "member");
        lab.put(
                "/policy",
                Map.of(
                        "lowestSecurity",
                        "semi-honest",
                        "helpsGuests",
                        true,
                        "usualHelper",
                        Map.of("url", RELEASED.url())));
        StoredFile.ALL.forEach(file -> datasets.put(file, file.upload(lab, file.content())));
        finishComparisons();
        helpAGuest();
        open = Side.propose(lab, bases(37, 30), Map.of());
        forOneKey = Side.propose(
                lab,
                Map.of("datasetId", lab.upload(bases(41, 30)), "responderFingerprint", Labs.fingerprint(RELEASED)));
        forAGuest = Side.propose(
                lab, Map.of("datasetId", lab.upload(bases(42, 30)), "helper", Map.of("url", CURRENT.url())));
        routes.addAll(List.of(open.route(), forOneKey.route(), forAGuest.route()));

        try (var proposed = new HeldRun(lab, RELEASED, 38);
                var answered = new HeldRun(RELEASED, lab, 39)) {
            unfinished = List.of(proposed, answered);
            await().atMost(Duration.ofMinutes(1)).until(() -> unitsWithAStoredRound() == unfinished.size());
            Map<String, ?> unsafe = Map.of("metric", "shared-variants", "security", "covert");
            queuedAndUnsafe = List.of(
                    Pair.start(lab, vcf(101, 105), RELEASED, vcf(103, 109), unsafe),
                    Pair.start(RELEASED, vcf(201, 205), lab, vcf(203, 209), unsafe));
            auditLog = lab.get(AUDIT_LOG).get("items");
            before = Snapshot.of(lab, routes);
            lab.restartAs(Jar.BUILT);
        }
        lab.awaitReady();
        after = Snapshot.of(lab, routes);
    }

    @AfterAll
    static void stop() throws Exception {
        lab.close();
    }

    @Test
    void everythingReadsBackTheSame() {
        assertThat(before.changesIn(after)).isEmpty();
    }

    @Test
    void theAuditLogKeepsItsEntries() {
        assertThat(lab.get(AUDIT_LOG).get("items"))
                .map(UpgradeIT::summary)
                .containsSequence(auditLog.valueStream().map(UpgradeIT::summary).toList());
    }

    @Test
    void aPasswordASessionAndATokenStillSignIn() {
        assertThat(List.of(
                        lab.send(
                                "POST",
                                "/session",
                                Map.of("username", member.username(), "password", member.password())),
                        lab.send("GET", "/session", null, "Cookie", member.cookie()),
                        lab.send("GET", "/session", null, "Authorization", "Bearer " + member.token())))
                .map(reply -> expect(reply, 200).get("user").asString())
                .containsOnly(member.username());
    }

    @ParameterizedTest
    @FieldSource("org.blindstrand.release.StoredFile#ALL")
    void aStoredFileComparesRightlyWithOneThatTheCurrentCodeHasRead(StoredFile file) {
        Side proposer = Side.propose(lab, Map.of("datasetId", datasets.get(file), "terms", file.terms()));
        Side responder = Side.accept(
                CURRENT,
                Map.of("invitation", proposer.invitation(), "datasetId", file.upload(CURRENT, file.partners())));

        new Pair(proposer, responder).expectValue(file.answer());
    }

    @Test
    void aStoredReceiptVerifies() {
        assertThat(lab.call("/receipts/verify", finished.receipt(), 200)
                        .at("/result/pairs/0/value")
                        .asInt())
                .isEqualTo(DISTANCE);
    }

    @Test
    void aLimitThatWasReachedStillHolds() {
        String invitation = Side.propose(RELEASED, THEIRS, Map.of()).invitation();

        JsonNode problem =
                lab.call("/invitations/accept", Map.of("invitation", invitation, "datasetId", limitedDataset), 409);

        assertThat(problem.get("code").asString()).isEqualTo("disclosure-limit");
    }

    @Test
    void anOpenInvitationIsAccepted() {
        new Pair(open, Side.accept(CURRENT, open.invitation(), THEIRS))
                .expectValue(editDistance(bases(37, 30), THEIRS));
    }

    @Test
    void anInvitationForOneKeyStaysForThatKey() {
        Map<String, String> invitation = Map.of("invitation", forOneKey.invitation());

        assertThat(CURRENT.call("/invitations/preview", invitation, 422)
                        .get("code")
                        .asString())
                .isEqualTo("invitation-not-for-you");
        RELEASED.call("/invitations/preview", invitation, 200);
    }

    @Test
    void aGuestsOpenLinkStillServes() throws Exception {
        Labs.helpGuests(CURRENT);
        var invited = new ReleasedGuest(CURRENT);

        invited.answer(forAGuest, THEIRS);

        assertThat(invited.value()).isEqualTo(editDistance(bases(42, 30), THEIRS));
    }

    @Test
    void unfinishedComparisonsFinishInBothRoles() {
        for (HeldRun run : unfinished) {
            run.pair.expectValue(run.distance);
        }
    }

    @Test
    void comparisonsThatTheOldSuiteRunsUnsafelyEndInBothRoles() {
        for (Pair pair : queuedAndUnsafe) {
            assertThat(pair.sideOf(lab).ended("failed").at("/error/code").asString())
                    .isEqualTo("suite-unsafe");
            assertThat(pair.sideOf(RELEASED)
                            .ended("failed")
                            .at("/progress/bytes")
                            .asLong())
                    .isZero();
        }
    }

    @Test
    void aGuestFetchesItsResult() throws Exception {
        assertThat(guest.value()).isEqualTo(DISTANCE);
    }

    /** One in each role and one declined. The first uses up its dataset's limit. */
    private static void finishComparisons() {
        finished = Pair.start(lab, OURS, RELEASED, THEIRS, Map.of()).proposer();
        Side answered = Pair.start(RELEASED, THEIRS, lab, bases(40, 25), Map.of("security", "covert"))
                .responder();
        for (Side side : List.of(finished, answered)) {
            String ledger = "/datasets/" + side.succeeded().get("datasetId").asString() + "/disclosures";
            routes.addAll(List.of(side.route(), side.route() + "/receipt", ledger));
        }
        routes.add(Side.decline(lab, Side.propose(RELEASED, THEIRS, Map.of()).invitation())
                .route());

        limitedDataset = finished.begun().get("datasetId").asString();
        long spent = lab.get("/datasets/" + limitedDataset + "/disclosures")
                .get("spentBits")
                .asLong();
        lab.put("/datasets/" + limitedDataset + "/disclosure-limit", Map.of("limitBits", spent));
    }

    private static void helpAGuest() throws Exception {
        Side inviter = Side.propose(
                RELEASED, Map.of("datasetId", RELEASED.upload(THEIRS), "helper", Map.of("url", lab.url())));
        guest = new ReleasedGuest(lab);
        guest.answer(inviter, OURS);
        assertThat(guest.value()).isEqualTo(DISTANCE);
    }

    private static int unitsWithAStoredRound() throws Exception {
        try (Connection database = lab.connectToDatabase();
                Statement query = database.createStatement();
                ResultSet count = query.executeQuery("select count(sealed_state) from units")) {
            count.next();
            return count.getInt(1);
        }
    }

    private static List<JsonNode> summary(JsonNode entry) {
        return Stream.of("id", "at", "account", "action", "subject", "detail")
                .map(entry::path)
                .toList();
    }
}
