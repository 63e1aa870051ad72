package org.blindstrand.node.access;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.blindstrand.node.web.ErrorCode;
import org.springframework.http.HttpMethod;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.web.filter.OncePerRequestFilter;

/** Limits the rate of requests. Strangers use up nothing of an account's, even from the same address. */
final class RateFilter extends OncePerRequestFilter {
    // Peers have limits of their own, and a refused probe would get a healthy node restarted.
    private static final RequestMatcher EXEMPT = new OrRequestMatcher(
            PathPatternRequestMatcher.pathPattern("/peer/v1"),
            PathPatternRequestMatcher.pathPattern(HttpMethod.GET, "/actuator/health/**"));

    private final RateLimiter accounts;
    private final RateLimiter strangers;

    RateFilter(RateSettings settings) {
        accounts = new RateLimiter(settings.account(), Duration.ofMinutes(1));
        strangers = new RateLimiter(settings.stranger(), Duration.ofMinutes(1));
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return EXEMPT.matches(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Authentication caller = SecurityContextHolder.getContext().getAuthentication();
        long wait = caller != null && caller.getPrincipal() instanceof Account account
                ? accounts.take(account.id().toString())
                : strangers.take(ClientAddress.of(request));
        if (wait > 0) {
            RateLimiter.refusal(response, wait, ErrorCode.TOO_MANY_REQUESTS, "Requests are coming too fast.")
                    .writeTo(response);
        } else {
            chain.doFilter(request, response);
        }
    }
}
