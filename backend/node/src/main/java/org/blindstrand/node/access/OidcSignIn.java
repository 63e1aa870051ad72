package org.blindstrand.node.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpMethod;
import org.springframework.security.authentication.ProviderManager;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.oauth2.client.oidc.authentication.OidcAuthorizationCodeAuthenticationProvider;
import org.springframework.security.oauth2.client.web.DefaultOAuth2AuthorizationRequestResolver;
import org.springframework.security.oauth2.client.web.HttpSessionOAuth2AuthorizedClientRepository;
import org.springframework.security.oauth2.client.web.OAuth2AuthorizationRequestCustomizers;
import org.springframework.security.oauth2.client.web.OAuth2AuthorizationRequestRedirectFilter;
import org.springframework.security.oauth2.client.web.OAuth2AuthorizationRequestResolver;
import org.springframework.security.oauth2.client.web.OAuth2LoginAuthenticationFilter;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationRequest;
import org.springframework.security.oauth2.core.oidc.OidcUserInfo;
import org.springframework.security.oauth2.core.oidc.user.DefaultOidcUser;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.stereotype.Component;
import org.springframework.web.client.HttpServerErrorException;

/** OpenID Connect's authorization code flow with PKCE (RFC 7636), which ends in an ordinary session. */
@Component
@ConditionalOnExpression("!'${blindstrand.oidc.issuer:}'.isEmpty()")
record OidcSignIn(
        OidcSettings settings,
        OidcAccounts accounts,
        SignInThrottle throttle,
        ThisLab lab,
        Audit audit,
        OidcAttempts attempts) {
    private static final Logger log = LoggerFactory.getLogger(OidcSignIn.class);
    private static final String START = "/oidc/sign-in";

    static Problem externalAccount() {
        return new Problem(
                ErrorCode.EXTERNAL_ACCOUNT,
                "This account signs in through the OIDC provider, so it has no password or link here.");
    }

    String name() {
        return settings.name();
    }

    String url() {
        return lab.url() + START;
    }

    boolean knows(AccountRow account) {
        return settings.issuer().equals(account.oidcIssuer());
    }

    void addTo(HttpSecurity http) {
        var provider = new OidcProvider(settings, lab);

        var start = new OAuth2AuthorizationRequestRedirectFilter(new RequestResolver(provider));
        start.setAuthorizationRequestRepository(attempts);
        start.setAuthenticationFailureHandler(
                (request, response, cause) -> fail(request, response, "oidc-unavailable", cause));

        // The provider's tokens go into the session that `admit` replaces, so none is kept.
        var finish = new OAuth2LoginAuthenticationFilter(
                provider, new HttpSessionOAuth2AuthorizedClientRepository(), OidcProvider.CALLBACK);
        finish.setAuthorizationRequestRepository(attempts);
        var exchange = new OidcAuthorizationCodeAuthenticationProvider(
                provider.tokenClient(),
                answer -> new DefaultOidcUser(List.of(), answer.getIdToken(), provider.userInfo(answer)));
        exchange.setJwtDecoderFactory(provider::idTokenDecoder);
        finish.setAuthenticationManager(new ProviderManager(exchange));
        finish.setAuthenticationSuccessHandler(this::admit);
        finish.setAuthenticationFailureHandler(
                (request, response, cause) -> fail(request, response, codeOf(cause), cause));

        http.addFilter(start).addFilter(finish);
    }

    private void admit(HttpServletRequest request, HttpServletResponse response, Authentication proved)
            throws IOException {
        Sessions.end(request);
        var user = (OidcUser) Objects.requireNonNull(proved.getPrincipal());
        OidcUserInfo more = user.getUserInfo();
        // Each is judged alone, so that one's `email_verified` never vouches for the other's address.
        if (!settings.admits(user.getIdToken().getClaims()) && (more == null || !settings.admits(more.getClaims()))) {
            log.warn(
                    "An OIDC sign-in did not meet blindstrand.oidc.admit ({}). The provider sent the claims {}.{}",
                    settings.admit(),
                    new TreeSet<>(user.getClaims().keySet()),
                    settings.advice(user.getClaims()));
            refuse(request, response, null, "oidc-not-admitted");
            return;
        }
        AccountRow account = accounts.findOrAdd(settings.issuer(), user);
        if (account.disabled()) {
            refuse(request, response, account.name(), "account-disabled");
            return;
        }
        audit.record(account.name(), "sign-in.succeeded", account.id(), "by OIDC from " + ClientAddress.of(request));
        Sessions.begin(request, account, false);
        response.sendRedirect(lab.url() + "/");
    }

    private void fail(
            HttpServletRequest request, HttpServletResponse response, String code, AuthenticationException cause)
            throws IOException {
        // An error that came in the query is anyone's to choose, so only a plain code is repeated.
        String sent = request.getParameter("error");
        log.warn(
                "An OIDC sign-in failed: {}",
                sent == null
                        ? NestedExceptionUtils.getMostSpecificCause(cause).toString()
                        : "the browser came back with " + (sent.matches("[a-z_]{1,40}") ? sent : "an unknown error"));
        refuse(request, response, null, code);
    }

    private void refuse(HttpServletRequest request, HttpServletResponse response, @Nullable String account, String code)
            throws IOException {
        if (throttle.countFailure(request)) { // Or a stranger could fill the audit log.
            audit.record(account, "sign-in.failed", null, "by OIDC from " + ClientAddress.of(request) + "; " + code);
        }
        response.sendRedirect(lab.url() + "/#/sign-in?error=" + code);
    }

    private static String codeOf(AuthenticationException cause) {
        if (ExceptionUtils.stream(cause)
                .anyMatch(link -> link instanceof IOException || link instanceof HttpServerErrorException)) {
            return "oidc-unavailable";
        }
        return cause instanceof OAuth2AuthenticationException e
                        && e.getError().getErrorCode().equals("access_denied")
                ? "oidc-denied"
                : "oidc-failed";
    }

    /** Spring's request to the provider, made at one fixed path. */
    private static final class RequestResolver implements OAuth2AuthorizationRequestResolver {
        private static final RequestMatcher ROUTE = PathPatternRequestMatcher.pathPattern(HttpMethod.GET, START);

        private final DefaultOAuth2AuthorizationRequestResolver resolver;

        RequestResolver(OidcProvider provider) {
            resolver = new DefaultOAuth2AuthorizationRequestResolver(provider, START);
            resolver.setAuthorizationRequestCustomizer(OAuth2AuthorizationRequestCustomizers.withPkce());
        }

        @Override
        public @Nullable OAuth2AuthorizationRequest resolve(HttpServletRequest request) {
            return ROUTE.matches(request) ? resolve(request, "provider") : null;
        }

        @Override
        public @Nullable OAuth2AuthorizationRequest resolve(HttpServletRequest request, String id) {
            return resolver.resolve(request, id);
        }
    }
}
