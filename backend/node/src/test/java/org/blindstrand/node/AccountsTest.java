package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class AccountsTest {
    private final Visitor stranger = Visitor.stranger(ALPHA);
    private final Visitor operator = Visitor.operator(ALPHA);

    @Test
    void aRoleCountsAtOnce() {
        Visitor browser = Visitor.invited(ALPHA, "deputy", "member");
        Visitor script = browser.script();
        String account = operator.account("deputy");
        browser.get("/accounts").expectProblem(403, "administrators-only");
        script.get("/audit").expectProblem(403, "administrators-only");
        browser.call("POST", "/accounts", Map.of("username", "mine", "role", "administrator"))
                .expectProblem(403, "administrators-only");
        browser.call("PATCH", account, Map.of("role", "administrator")).expectProblem(403, "administrators-only");
        browser.call("POST", account + "/sign-in-link").expectProblem(403, "administrators-only");

        operator.call("PATCH", account, Map.of("role", "administrator")).expect(200);
        script.get("/audit").expect(200);
        JsonNode kept = browser.call("POST", operator.account("operator") + "/sign-in-link")
                .expect(201);

        operator.call("PATCH", account, Map.of("role", "member")).expect(200);
        browser.get("/accounts").expectProblem(403, "administrators-only");
        script.get("/audit").expectProblem(403, "administrators-only");
        stranger.follow(kept).expectProblem(401, "invalid-sign-in-code");
        assertThat(operator.audited("operator")).endsWith("account.role-changed", "account.role-changed");
    }

    @Test
    void disablingShutsEveryWayIn() {
        Visitor browser = Visitor.invited(ALPHA, "leaver", "member").withPassword();
        Visitor script = browser.script();
        var sockets = List.of(browser.listen(), script.listen());
        String account = operator.account("leaver");
        JsonNode link = operator.call("POST", account + "/sign-in-link").expect(201);

        operator.call("PATCH", account, Map.of("disabled", true)).expect(200);

        script.get("/datasets").expectProblem(401, "unauthenticated");
        browser.get("/datasets").expectProblem(401, "unauthenticated");
        stranger.signIn("leaver", Visitor.PASSWORD).expectProblem(401, "invalid-credentials");
        operator.call("POST", account + "/sign-in-link").expectProblem(409, "account-disabled");
        assertThat(sockets)
                .allSatisfy(closed -> assertThat(closed)
                        .succeedsWithin(Duration.ofSeconds(45))
                        .isEqualTo(1008));

        operator.call("PATCH", account, Map.of("disabled", false)).expect(200);

        browser.get("/datasets").expectProblem(401, "unauthenticated");
        stranger.follow(link).expectProblem(401, "invalid-sign-in-code");
        script.get("/datasets").expect(200);
        stranger.signIn("leaver", Visitor.PASSWORD).expect(200);
        assertThat(operator.audited("operator")).endsWith("link.created", "account.disabled", "account.enabled");
    }

    @Test
    void theLastAdministratorStays() {
        Visitor only = Visitor.operator(BETA);
        String account = only.account("operator");

        only.call("PATCH", account, Map.of("role", "member")).expectProblem(409, "last-administrator");
        only.call("PATCH", account, Map.of("disabled", true)).expectProblem(409, "last-administrator");

        assertThat(only.get("/session").expect(200).get("role").asString()).isEqualTo("administrator");
    }

    @Test
    void usernamesAreUniqueAndANewLinkReplacesTheLast() {
        JsonNode first = operator.call("POST", "/accounts", Map.of("username", "twin", "role", "member"))
                .expect(201);
        operator.call("POST", "/accounts", Map.of("username", "Twin", "role", "member"))
                .expectProblem(409, "username-taken");

        JsonNode second = operator.call("POST", operator.account("twin") + "/sign-in-link")
                .expect(201);

        stranger.follow(first).expectProblem(401, "invalid-sign-in-code");
        stranger.follow(second).expect(200);
    }

    @Test
    void aTokenShowsItsUseAndCanBeRevoked() {
        Visitor browser = Visitor.invited(ALPHA, "scripter", "member");
        Visitor script = browser.script();
        assertThat(browser.get("/tokens").expect(200).at("/items/0").propertyNames())
                .containsExactlyInAnyOrder("id", "name", "createdAt");
        var revokedSocket = script.listen();
        var otherSocket = browser.listen();
        JsonNode token = browser.get("/tokens").expect(200).at("/items/0");
        assertThat(token.has("lastUsedAt")).isTrue();

        browser.call("DELETE", "/tokens/" + TestNode.id(token)).expect(204);

        script.get("/session").expectProblem(401, "unauthenticated");
        assertThat(revokedSocket).succeedsWithin(Duration.ofSeconds(45)).isEqualTo(1008);
        assertThat(browser.get("/tokens").expect(200).get("items")).isEmpty();
        assertThat(operator.audited("scripter")).endsWith("token.created", "token.revoked");
        assertThat(otherSocket).isNotDone();
    }
}
