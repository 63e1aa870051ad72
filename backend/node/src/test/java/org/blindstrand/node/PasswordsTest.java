package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class PasswordsTest {
    private static final String PASSWORD = Visitor.PASSWORD;

    private final Visitor stranger = Visitor.stranger(ALPHA);
    private final Visitor operator = Visitor.operator(ALPHA);

    @Test
    void aLinkSetsTheFirstPasswordAndTheUsername() {
        Visitor invited = Visitor.invited(ALPHA, "newcomer", "member");
        JsonNode before = invited.get("/session").expect(200);
        assertThat(before.get("hasPassword").asBoolean()).isFalse();
        assertThat(before.get("needsCurrentPassword").asBoolean()).isFalse();
        set(invited, Map.of("newPassword", PASSWORD, "username", "OPERATOR")).expectProblem(409, "username-taken");
        set(invited, Map.of("newPassword", PASSWORD, "username", "a b")).expectProblem(400, "invalid-request");

        Visitor renamed = invited.sessionFrom(
                set(invited, Map.of("newPassword", "caf\u00e9 au lait, please", "username", "Renamed")));

        assertThat(renamed.get("/session").expect(200).get("hasPassword").asBoolean())
                .isTrue();
        set(renamed, Map.of("newPassword", PASSWORD)).expectProblem(403, "wrong-password");
        set(renamed, Map.of("newPassword", PASSWORD, "username", "again")).expectProblem(400, "invalid-request");
        assertThat(stranger.signIn("renamed", "cafe\u0301 au lait, please")
                        .expect(200)
                        .get("user")
                        .asString())
                .isEqualTo("Renamed");
        assertThat(operator.audited("Renamed"))
                .containsExactly("account.renamed", "password.set", "password.refused", "sign-in.succeeded");
        assertThat(ALPHA.db()
                        .sql("select password_hash from accounts where name = 'Renamed'")
                        .query(String.class)
                        .single())
                .startsWith("$argon2id$");
    }

    @Test
    void anUnfitPasswordIsRefused() {
        Visitor invited = Visitor.invited(ALPHA, "a-long-username", "member");

        for (String password : List.of("eleven char", "ab".repeat(129), "A-Long-Username", "x".repeat(20))) {
            set(invited, Map.of("newPassword", password)).expectProblem(422, "password-unfit");
        }
        set(invited.script(), Map.of("newPassword", PASSWORD)).expectProblem(403, "wrong-password");
    }

    @Test
    void aFailedSignInTellsNothingAboutTheAccountAndRecordsNoGuess() {
        Visitor.invited(ALPHA, "present", "member").withPassword();
        Visitor.invited(ALPHA, "passwordless", "member");

        assertThat(Stream.of("present", "passwordless", "hunter2-mistyped", "nul\0")
                        .map(name -> stranger.signIn(name, "guess-4711").expectProblem(401, "invalid-credentials"))
                        .distinct())
                .hasSize(1);

        stranger.call("POST", "/session", Map.of("username", "present")).expectProblem(400, "invalid-request");
        assertThat(operator.audited("present")).endsWith("sign-in.failed");
        assertThat(operator.get("/audit").expect(200).toString()).doesNotContain("hunter2", "guess-4711", PASSWORD);
    }

    @Test
    void aResetByLinkEndsALockout() {
        Visitor.invited(ALPHA, "forgetful", "member").withPassword();
        for (int guess = 0; guess < 10; guess++) {
            stranger.signIn("forgetful", "").expectProblem(401, "invalid-credentials");
        }
        stranger.signIn("forgetful", PASSWORD).expectProblem(429, "too-many-sign-ins");

        JsonNode link = operator.call("POST", operator.account("forgetful") + "/sign-in-link")
                .expect(201);
        stranger.sessionFrom(stranger.follow(link)).withPassword();

        stranger.signIn("forgetful", PASSWORD).expect(200);
    }

    @Test
    void aNewPasswordEndsOtherSessionsAndLinks() {
        Visitor here = Visitor.invited(ALPHA, "changer", "member").withPassword();
        Visitor elsewhere = stranger.sessionFrom(stranger.signIn("changer", PASSWORD));
        var socket = elsewhere.listen();
        JsonNode link = operator.call("POST", operator.account("changer") + "/sign-in-link")
                .expect(201);

        Visitor after =
                here.sessionFrom(set(here, Map.of("currentPassword", PASSWORD, "newPassword", "quite another one")));

        after.call("POST", "/tokens", Map.of("name", "still here")).expect(201);
        here.get("/session").expectProblem(401, "unauthenticated");
        elsewhere.get("/session").expectProblem(401, "unauthenticated");
        assertThat(socket).succeedsWithin(Duration.ofSeconds(45));
        stranger.follow(link).expectProblem(401, "invalid-sign-in-code");
        stranger.signIn("changer", PASSWORD).expectProblem(401, "invalid-credentials");
        stranger.signIn("changer", "quite another one").expect(200);
    }

    @Test
    void signingInReplacesTheSessionAndTakesNoForm() {
        Visitor before = Visitor.invited(ALPHA, "returner", "member").withPassword();

        Visitor after = before.sessionFrom(before.signIn("returner", PASSWORD));

        before.get("/session").expectProblem(401, "unauthenticated");
        after.call("DELETE", "/session").expect(204);
        assertThat(operator.audited("returner")).endsWith("sign-in.succeeded", "sign-out");
        stranger.with("Content-Type", "text/plain")
                .send(
                        "POST",
                        "/api/v1/session",
                        JSON.writeValueAsString(Map.of("username", "returner", "password", PASSWORD)))
                .expectProblem(415, "unsupported-media-type");
    }

    private static TestNode.Answer set(Visitor visitor, Map<String, ?> body) {
        return visitor.call("PUT", "/account/password", body);
    }
}
