package org.blindstrand.node.access;

import static java.nio.charset.StandardCharsets.US_ASCII;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.oauth2.client.web.AuthorizationRequestRepository;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/**
 * Sign-ins that are away at the provider. The browser comes back from another site and so withholds the strict session
 * cookie; a lax cookie, good for nothing else, holds the attempt sealed. So any replica can take the answer.
 */
@Component
record OidcAttempts(ThisLab lab, Vault vault, JdbcClient db, Clock clock)
        implements AuthorizationRequestRepository<OAuth2AuthorizationRequest> {
    private static final Duration LIFETIME = Duration.ofMinutes(10);
    private static final UUID PLACE = UUID.nameUUIDFromBytes("OIDC attempt".getBytes(US_ASCII));

    private record Attempt(
            String provider,
            String client,
            String redirect,
            Set<String> scopes,
            String state,
            Map<String, Object> secrets,
            long expiry) {
        OAuth2AuthorizationRequest toRequest() {
            return OAuth2AuthorizationRequest.authorizationCode()
                    .authorizationUri(provider)
                    .clientId(client)
                    .redirectUri(redirect)
                    .scopes(scopes)
                    .state(state)
                    .attributes(secrets)
                    .build();
        }
    }

    @Override
    public void saveAuthorizationRequest(
            OAuth2AuthorizationRequest asked, HttpServletRequest request, HttpServletResponse response) {
        var attempt = new Attempt(
                asked.getAuthorizationUri(),
                asked.getClientId(),
                Objects.requireNonNull(asked.getRedirectUri()),
                asked.getScopes(),
                Objects.requireNonNull(asked.getState()),
                asked.getAttributes(),
                clock.instant().plus(LIFETIME).getEpochSecond());
        setCookie(response, vault.sealText(PLACE, Json.MAPPER.writeValueAsString(attempt)), LIFETIME);
    }

    @Override
    public @Nullable OAuth2AuthorizationRequest loadAuthorizationRequest(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, cookieName()))
                .flatMap(cookie -> vault.openText(PLACE, cookie.getValue()))
                .map(json -> Json.MAPPER.readValue(json, Attempt.class))
                .filter(attempt -> attempt.expiry() > clock.instant().getEpochSecond())
                .filter(attempt -> attempt.state().equals(request.getParameter("state")))
                .map(Attempt::toRequest)
                .orElse(null);
    }

    @Override
    public @Nullable OAuth2AuthorizationRequest removeAuthorizationRequest(
            HttpServletRequest request, HttpServletResponse response) {
        OAuth2AuthorizationRequest attempt = loadAuthorizationRequest(request);
        if (attempt == null) {
            return null;
        }
        setCookie(response, "", Duration.ZERO);
        db.sql("delete from answered_sign_ins where expires_at < now()").update();
        int first = db.sql(
                        "insert into answered_sign_ins values (?, now() + ? * interval '1 s') on conflict do nothing")
                .param(attempt.getState())
                .param(LIFETIME.toSeconds())
                .update();
        return first == 1 ? attempt : null;
    }

    private void setCookie(HttpServletResponse response, String value, Duration lifetime) {
        ResponseCookie cookie = ResponseCookie.from(cookieName(), value)
                .path(lab.url().getRawPath() + OidcProvider.CALLBACK)
                .maxAge(lifetime)
                .httpOnly(true)
                .secure("https".equals(lab.url().getScheme()))
                .sameSite("Lax")
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
    }

    private String cookieName() {
        return Sessions.cookieName(lab) + "-oidc";
    }
}
