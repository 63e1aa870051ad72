package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.blindstrand.node.access.OperatorAccess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import tools.jackson.databind.JsonNode;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class OidcTest {
    private final TestNode node = GuardedLab.NODE;
    private final LoopbackProvider provider = GuardedLab.PROVIDER;
    private final Visitor operator = Visitor.operator(node);
    private final Visitor stranger = GuardedLab.newStranger();

    /** A browser on its way to the provider. */
    private record Trip(Visitor browser, URI authorization) {
        TestNode.Answer returnTo(URI callback) {
            return browser.send("GET", callback.getRawPath() + "?" + callback.getRawQuery(), "");
        }
    }

    @BeforeEach
    void bringTheProviderUp() {
        provider.down = false;
        provider.userInfo = Map.of();
    }

    @Test
    @Order(1)
    void theNodeOutlastsAProviderThatIsDown() {
        provider.down = true;
        expectError(stranger.send("GET", "/oidc/sign-in", ""), "oidc-unavailable");

        provider.down = false;
        Trip trip = depart();
        provider.down = true;
        expectError(trip.returnTo(provider.approve(trip.authorization(), member("1", "early"))), "oidc-unavailable");
    }

    @Test
    void anAccountFollowsItsSubjectAndNeverItsName() {
        JsonNode options = stranger.get("/sign-in-options").expect(200);
        assertThat(options.get("oidcName").asString()).isEqualTo("Campus");
        assertThat(options.get("oidcUrl").asString()).isEqualTo(node.url + "/oidc/sign-in");

        JsonNode first = session(signIn(member("2", "visitor"))).get("/session").expect(200);

        assertThat(first.get("user").asString()).isEqualTo("visitor");
        assertThat(first.get("role").asString()).isEqualTo("member");
        assertThat(first.get("external").asBoolean()).isTrue();
        assertThat(userAfter(member("2", "renamed-there"))).isEqualTo("visitor");
        assertThat(userAfter(member("3", "visitor"))).startsWith("visitor-");
        assertThat(userAfter(member("4", "Operator"))).startsWith("Operator-");
        assertThat(operator.audited("visitor"))
                .containsExactly("account.created", "sign-in.succeeded", "sign-in.succeeded");
    }

    @Test
    void theProvidersAccountsHaveNoOtherWayInAndCanBeDisabled() {
        Visitor browser = session(signIn(member("5", "guest")));
        String account = operator.account("guest");
        browser.call("PUT", "/account/password", Map.of("newPassword", Visitor.PASSWORD))
                .expectProblem(409, "external-account");
        operator.call("POST", account + "/sign-in-link").expectProblem(409, "external-account");

        operator.call("PATCH", account, Map.of("disabled", true)).expect(200);

        browser.get("/session").expectProblem(401, "unauthenticated");
        expectError(signIn(member("5", "guest")), "account-disabled");
    }

    @Test
    void onlyTheRequiredClaimAdmits() {
        expectError(signIn(Map.of("sub", "6")), "oidc-not-admitted");
        expectError(signIn(Map.of("sub", "6", "groups", List.of("genomics-alumni"))), "oidc-not-admitted");
        assertThat(userAfter(Map.of("sub", "6", "groups", "genomics", "email", "six@example.org")))
                .isEqualTo("six@example.org");
    }

    @Test
    void userInfoCountsIfItIsAboutTheSamePerson() {
        provider.userInfo = member("10", "only-there");

        expectError(signIn(Map.of("sub", "11")), "oidc-not-admitted");
        assertThat(userAfter(Map.of("sub", "10"))).isEqualTo("only-there");
    }

    @Test
    void anIdTokenMayBeSignedOnACurve() {
        Trip trip = depart();

        session(trip.returnTo(provider.approve(trip.authorization(), member("12", "curved"), provider.curveKey)));
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void theLogSaysWhyASignInFailed(CapturedOutput log) {
        signIn(Map.of("sub", "13", "teams", "a private team"));
        for (String error : List.of("invalid_scope", "Call-this-number")) {
            Trip trip = depart();
            String callback = provider.approve(trip.authorization(), Map.of()).toString();
            trip.returnTo(URI.create(callback.replaceFirst("code=[^&]+", "error=" + error)));
        }

        assertThat(log.getAll())
                .contains("groups=genomics", "teams", "UserInfo could not be read", "invalid_scope")
                .doesNotContain("a private team", "Call-this-number");
    }

    @Test
    void aCallerCannotChooseTheAddressThatIsAudited() {
        stranger.with("X-Forwarded-For", "198.51.100.1, 203.0.113.77")
                .with("Forwarded", "for=198.51.100.2")
                .signIn("nobody", "not the password");

        assertThat(operator.get("/audit?limit=20").expect(200).toString())
                .contains("203.0.113.77")
                .doesNotContain("198.51.100.");
    }

    @Test
    void anIdTokenMustBeSignedAndMadeForThisSignIn() {
        Map<String, Object> faults =
                Map.of("aud", "another", "iss", provider.issuer + "/other", "nonce", "old", "exp", 1_000_000L);
        faults.forEach((claim, value) ->
                expectError(signIn(Map.of("sub", "7", "groups", "genomics", claim, value)), "oidc-failed"));

        Trip trip = depart();
        expectError(
                trip.returnTo(provider.approve(trip.authorization(), member("7", "forged"), LoopbackProvider.newKey())),
                "oidc-failed");
    }

    @Test
    void anAnswerCountsOnceAndOnlyInTheBrowserThatAsked() {
        Trip trip = depart();
        URI callback = provider.approve(trip.authorization(), member("8", "careful"));

        expectError(new Trip(stranger, trip.authorization()).returnTo(callback), "oidc-failed");
        expectError(depart().returnTo(callback), "oidc-failed");
        session(trip.returnTo(callback));
        expectError(trip.returnTo(provider.approve(trip.authorization(), member("8", "careful"))), "oidc-failed");
    }

    @Test
    void aRefusalAtTheProviderComesBackToThePage() {
        Trip trip = depart();
        String callback = provider.approve(trip.authorization(), Map.of()).toString();

        expectError(
                trip.returnTo(URI.create(callback.replaceFirst("code=[^&]+", "error=access_denied"))), "oidc-denied");
    }

    /** Last, as it takes the operator's role away for a while. */
    @Test
    @Order(Integer.MAX_VALUE)
    void whoeverRunsTheNodeCanAlwaysGetBackIn() {
        OperatorAccess access = node.bean(OperatorAccess.class);
        assertThat(access.anAdministratorCanSignIn()).isFalse();
        Visitor head = session(signIn(member("9", "head")));
        operator.call("PATCH", operator.account("head"), Map.of("role", "administrator"))
                .expect(200);
        assertThat(access.anAdministratorCanSignIn()).isTrue();
        head.call("PATCH", head.account("operator"), Map.of("role", "member", "disabled", true))
                .expect(200);

        Visitor back =
                stranger.sessionFrom(stranger.follow(JSON.valueToTree(Map.of("signInUrl", access.newSignInLink()))));
        back.call("PATCH", back.account("head"), Map.of("role", "member")).expect(200);
        assertThat(access.anAdministratorCanSignIn()).isFalse();
        back.call("PUT", "/account/password", Map.of("newPassword", Visitor.PASSWORD, "username", "founder"))
                .expect(200);

        assertThat(access.anAdministratorCanSignIn()).isTrue();
        Visitor script = stranger.with("Authorization", "Bearer " + access.newToken("demo"));
        assertThat(script.get("/session").expect(200).get("user").asString()).isEqualTo("founder");
    }

    private static Map<String, ?> member(String subject, String username) {
        return Map.of("sub", subject, "preferred_username", username, "groups", List.of("staff", "genomics"));
    }

    private Trip depart() {
        TestNode.Answer answer = stranger.send("GET", "/oidc/sign-in", "");
        // A browser would keep a strict cookie from the request that the provider sends it back with.
        assertThat(answer.header("Set-Cookie")).contains("SameSite=Lax", "HttpOnly", "Path=/oidc/callback");
        return new Trip(
                stranger.with("Cookie", answer.header("Set-Cookie").split(";", 2)[0]),
                URI.create(answer.header("Location")));
    }

    private TestNode.Answer signIn(Map<String, ?> claims) {
        Trip trip = depart();
        return trip.returnTo(provider.approve(trip.authorization(), claims));
    }

    private String userAfter(Map<String, ?> claims) {
        return session(signIn(claims)).get("/session").expect(200).get("user").asString();
    }

    private Visitor session(TestNode.Answer answer) {
        assertThat(answer.header("Location")).isEqualTo(node.url + "/");
        Visitor browser = withSessionCookie(answer);
        return browser.with(
                "X-CSRF-TOKEN",
                browser.get("/session").expect(200).get("csrfToken").asString());
    }

    private void expectError(TestNode.Answer answer, String code) {
        assertThat(answer.header("Location")).isEqualTo(node.url + "/#/sign-in?error=" + code);
        withSessionCookie(answer).get("/session").expectProblem(401, "unauthenticated");
    }

    private Visitor withSessionCookie(TestNode.Answer answer) {
        return answer.response().headers().allValues("Set-Cookie").stream()
                .filter(cookie -> cookie.contains("SameSite=Strict"))
                .reduce((_, later) -> later)
                .map(cookie -> stranger.with("Cookie", cookie.split(";", 2)[0]))
                .orElse(stranger);
    }
}
