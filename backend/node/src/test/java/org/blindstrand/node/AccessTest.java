package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.access.OperatorAccess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;

class AccessTest {
    @Test
    void aSessionIdFromTheDatabaseSignsNobodyIn() {
        Visitor browser = Visitor.invited(ALPHA, "overheard", "member");
        String name = browser.headers().get("Cookie").split("=", 2)[0];
        List<String> ids = ALPHA.db()
                .sql("select session_id from spring_session")
                .query(String.class)
                .list();

        assertThat(ids)
                .isNotEmpty()
                .allSatisfy(id -> Visitor.stranger(ALPHA)
                        .with("Cookie", name + "=" + id)
                        .get("/session")
                        .expectProblem(401, "unauthenticated"));
        browser.get("/session").expect(200);
    }

    private static final String[] AS_JSON = {"Content-Type", "application/json"};

    record Browser(String cookie, String csrfToken) {
        static Browser signIn(TestNode node) {
            TestNode.Answer answer = node.send("POST", "/api/v1/session", newCode(node), AS_JSON);
            String csrfToken = answer.expect(200).get("csrfToken").asString();
            assertThat(answer.header("Set-Cookie")).contains("HttpOnly", "SameSite=Strict");
            return new Browser(answer.header("Set-Cookie").split(";", 2)[0], csrfToken);
        }
    }

    static List<String> routesOfTheSpecification() throws IOException {
        JsonNode spec = JSON.valueToTree(new Yaml().load(Files.readString(Path.of("../../api-spec/openapi.yaml"))));
        List<String> routes = new ArrayList<>(List.of("GET /events", "GET /no-such-route"));
        spec.get("paths")
                .forEachEntry((path, operations) -> operations
                        .propertyNames()
                        .forEach(method -> routes.add(method.toUpperCase(Locale.ROOT) + " " + path)));
        assertThat(routes.remove("POST /session")).isTrue();
        assertThat(routes.remove("GET /sign-in-options")).isTrue();
        assertThat(routes.removeIf(route -> route.contains(" /guest/"))).isTrue();
        return routes;
    }

    @ParameterizedTest
    @MethodSource("routesOfTheSpecification")
    void everyRouteRefusesStrangers(String route) {
        String[] parts =
                route.replaceAll("\\{\\w+}", UUID.randomUUID().toString()).split(" ", 2);
        String path = "/api/v1" + parts[1];

        TestNode.Answer answer = ALPHA.send(parts[0], path, "");
        answer.expectProblem(401, "unauthenticated");
        assertThat(answer.header("Set-Cookie")).isEmpty();
        ALPHA.send(parts[0], path, "", "Authorization", "Bearer " + BETA.token).expectProblem(401, "unauthenticated");
    }

    @Test
    void aSignInLinkWorksOnceAndExpires() {
        String code = newCode(ALPHA);
        ALPHA.send("POST", "/api/v1/session", code, AS_JSON).expect(200);
        ALPHA.send("POST", "/api/v1/session", code, AS_JSON).expectProblem(401, "invalid-sign-in-code");

        String stale = newCode(ALPHA);
        ALPHA.db().sql("update sign_in_codes set expires_at = now()").update();
        ALPHA.send("POST", "/api/v1/session", stale, AS_JSON).expectProblem(401, "invalid-sign-in-code");
    }

    @Test
    void aSessionNeedsItsCsrfTokenToChangeAnythingAndEndsOnSignOut() {
        Browser browser = Browser.signIn(ALPHA);
        String[] cookie = {"Cookie", browser.cookie()};
        String[] both = {"Cookie", browser.cookie(), "X-CSRF-TOKEN", browser.csrfToken()};

        assertThat(ALPHA.send("GET", "/api/v1/session", "", cookie).expect(200).has("csrfToken"))
                .isTrue();
        ALPHA.send("POST", "/api/v1/datasets", "ACGT", cookie).expectProblem(403, "invalid-csrf-token");
        ALPHA.send("POST", "/api/v1/datasets", "ACGT", "Cookie", browser.cookie(), "Authorization", "Bearer x")
                .expectProblem(401, "unauthenticated");
        ALPHA.send("POST", "/api/v1/datasets", "ACGT", both).expect(201);
        ALPHA.send("DELETE", "/api/v1/session", "", both).expect(204);
        ALPHA.send("GET", "/api/v1/session", "", cookie).expectProblem(401, "unauthenticated");
    }

    @Test
    void twoNodesOnOneHostUseDifferentCookies() {
        assertThat(Browser.signIn(ALPHA).cookie().split("=", 2)[0])
                .isNotEqualTo(Browser.signIn(BETA).cookie().split("=", 2)[0]);
    }

    @Test
    void tokensWorkUntilReplaced() {
        String first = "Bearer "
                + ALPHA.post("/tokens", Map.of("name", "cron"))
                        .expect(201)
                        .get("token")
                        .asString();
        assertThat(ALPHA.send("GET", "/api/v1/session", "", "Authorization", first)
                        .expect(200)
                        .propertyNames())
                .contains("user")
                .doesNotContain("csrfToken");

        ALPHA.bean(OperatorAccess.class).newToken("cron");

        ALPHA.send("GET", "/api/v1/session", "", "Authorization", first).expectProblem(401, "unauthenticated");
    }

    @Test
    void probesAndDocsAreOpenButMetricsAreNot() {
        for (String path : List.of("/actuator/health", "/actuator/health/readiness", "/docs", "/docs/index.html")) {
            assertThat(ALPHA.send("GET", path, "").response().statusCode())
                    .as(path)
                    .isNotIn(401, 403);
        }
        ALPHA.send("GET", "/actuator/prometheus", "").expectProblem(401, "unauthenticated");
        assertThat(ALPHA.send("GET", "/api/v1/sign-in-options", "").expect(200)).isEmpty();
    }

    @Test
    void thePageIsPublicAndRunsOnlyItsOwnScripts() {
        TestNode.Answer page = ALPHA.send("GET", "/", "");

        assertThat(page.response().body()).contains("<script");
        assertThat(page.header("Content-Security-Policy"))
                .contains("script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void aBrowserKeepsThePagesScriptButNotThePageThatNamesIt() {
        TestNode.Answer page = ALPHA.send("GET", "/", "");
        String script = page.response().body().replaceFirst("(?s).*src=\"(/assets/[^\"]+)\".*", "$1");

        assertThat(page.header("Cache-Control")).contains("no-store");
        assertThat(ALPHA.send("GET", script, "").header("Cache-Control")).contains("immutable");
        assertThat(ALPHA.send("GET", "/assets/missing.js", "").header("Cache-Control"))
                .contains("no-store");
    }

    private static String newCode(TestNode node) {
        String link = node.bean(OperatorAccess.class).newSignInLink().toString();
        assertThat(link).startsWith(node.url + "/#/sign-in?code=");
        return JSON.writeValueAsString(Map.of("code", link.substring(link.indexOf('=') + 1)));
    }
}
