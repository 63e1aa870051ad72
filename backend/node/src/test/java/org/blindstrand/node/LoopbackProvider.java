package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A small OpenID provider. It checks the client's secret and PKCE, and signs whatever claims a test asks for. */
final class LoopbackProvider implements AutoCloseable {
    static final String CLIENT = "node";
    static final String SECRET = "the-clients-secret";

    final String issuer;
    volatile boolean down = true;
    /** What UserInfo says of anybody. While it is empty, that endpoint refuses. */
    volatile Map<String, ?> userInfo = Map.of();

    private final RSAKey key = newKey();
    final ECKey curveKey = newCurveKey();
    private final Map<String, Grant> grants = new ConcurrentHashMap<>();
    private final HttpServer server;

    private record Grant(String challenge, String idToken) {}

    LoopbackProvider() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        issuer = "http://127.0.0.1:" + server.getAddress().getPort();
        server.createContext(
                "/.well-known/openid-configuration",
                exchange -> reply(
                        exchange,
                        200,
                        Map.of(
                                "issuer",
                                issuer,
                                "authorization_endpoint",
                                issuer + "/authorize",
                                "token_endpoint",
                                issuer + "/token",
                                "userinfo_endpoint",
                                issuer + "/userinfo",
                                "jwks_uri",
                                issuer + "/keys",
                                "subject_types_supported",
                                List.of("public"),
                                "response_types_supported",
                                List.of("code"),
                                "id_token_signing_alg_values_supported",
                                List.of("RS256"))));
        server.createContext(
                "/keys", exchange -> reply(exchange, 200, new JWKSet(List.of(key, curveKey)).toJSONObject()));
        server.createContext("/token", this::redeem);
        server.createContext("/userinfo", exchange -> {
            boolean known = "Bearer access".equals(exchange.getRequestHeaders().getFirst("Authorization"));
            reply(exchange, known && !userInfo.isEmpty() ? 200 : 401, userInfo);
        });
        server.start();
    }

    /** Stands for a person who signs in at this address. Returns where their browser is sent next. */
    URI approve(URI authorization, Map<String, ?> claims) {
        return approve(authorization, claims, key);
    }

    URI approve(URI authorization, Map<String, ?> claims, JWK signer) {
        assertThat(authorization.toString()).startsWith(issuer + "/authorize?");
        Map<String, String> query = fields(authorization.getRawQuery());
        long now = Instant.now().getEpochSecond();
        var all = new JWTClaimsSet.Builder()
                .issuer(issuer)
                .audience(query.get("client_id"))
                .claim("nonce", query.get("nonce"))
                .claim("iat", now)
                .claim("exp", now + 600);
        claims.forEach(all::claim);
        var token = new SignedJWT(
                new JWSHeader.Builder(signer instanceof ECKey ? JWSAlgorithm.ES256 : JWSAlgorithm.RS256)
                        .keyID(signer.getKeyID())
                        .build(),
                all.build());
        try {
            token.sign(signer instanceof ECKey curve ? new ECDSASigner(curve) : new RSASSASigner(signer.toRSAKey()));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        String code = UUID.randomUUID().toString();
        grants.put(code, new Grant(query.get("code_challenge"), token.serialize()));
        return URI.create(query.get("redirect_uri") + "?code=" + code + "&state=" + query.get("state"));
    }

    static RSAKey newKey() {
        try {
            return new RSAKeyGenerator(2048).keyID("only").generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ECKey newCurveKey() {
        try {
            return new ECKeyGenerator(Curve.P_256).keyID("curve").generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    private void redeem(HttpExchange exchange) throws IOException {
        Map<String, String> form = fields(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        Grant grant = grants.remove(form.get("code"));
        String client = "Basic " + Base64.getEncoder().encodeToString((CLIENT + ":" + SECRET).getBytes(UTF_8));
        if (grant != null
                && client.equals(exchange.getRequestHeaders().getFirst("Authorization"))
                && challengeOf(form.get("code_verifier")).equals(grant.challenge())) {
            reply(exchange, 200, Map.of("access_token", "access", "token_type", "Bearer", "id_token", grant.idToken()));
        } else {
            reply(exchange, 400, Map.of("error", "invalid_grant"));
        }
    }

    private static String challengeOf(String verifier) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(verifier.getBytes(UTF_8));
            return Base64.getUrlEncoder().withoutPadding().encodeToString(hash);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private void reply(HttpExchange exchange, int status, Map<String, ?> body) throws IOException {
        try (exchange) {
            if (!down) { // Otherwise the connection just ends.
                byte[] json = JSON.writeValueAsBytes(body);
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                exchange.sendResponseHeaders(status, json.length);
                exchange.getResponseBody().write(json);
            }
        }
    }

    private static Map<String, String> fields(String encoded) {
        Map<String, String> fields = new HashMap<>();
        for (String field : encoded.split("&", -1)) {
            String[] parts = field.split("=", 2);
            fields.put(parts[0], URLDecoder.decode(parts[1], UTF_8));
        }
        return fields;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
