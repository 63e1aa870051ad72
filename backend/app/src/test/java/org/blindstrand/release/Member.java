package org.blindstrand.release;

import static org.blindstrand.app.ServedNode.expect;

import java.net.http.HttpResponse;
import java.util.Map;
import org.blindstrand.app.ServedNode;
import tools.jackson.databind.JsonNode;

/** A member's three ways into a node: a password, a browser's session and an API token. */
record Member(String username, String password, String cookie, String token) {
    /** Adds the account, follows its link, sets a password and makes a token. */
    static Member join(ServedNode node, String username) {
        String password = "a password for a test";
        String link = node.call("/accounts", Map.of("username", username, "role", "member"), 201)
                .get("signInUrl")
                .asString();
        var linked = node.send("POST", "/session", Map.of("code", link.replaceFirst(".*code=", "")));
        var signedIn = node.send("PUT", "/account/password", Map.of("newPassword", password), sessionHeaders(linked));
        JsonNode token = expect(node.send("POST", "/tokens", Map.of("name", "script"), sessionHeaders(signedIn)), 201);
        return new Member(
                username, password, cookie(signedIn), token.get("token").asString());
    }

    private static String[] sessionHeaders(HttpResponse<String> session) {
        String csrfToken = expect(session, 200).get("csrfToken").asString();
        return new String[] {"Cookie", cookie(session), "X-CSRF-TOKEN", csrfToken};
    }

    private static String cookie(HttpResponse<String> session) {
        return session.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0];
    }
}
