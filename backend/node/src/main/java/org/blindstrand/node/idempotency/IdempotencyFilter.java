package org.blindstrand.node.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;

/**
 * Makes a POST safe to repeat, after the IETF draft "The Idempotency-Key HTTP Header Field". It runs behind the access
 * rules, so a repeat needs the same rights as the first request. Only a success uses a key up.
 */
@Component
class IdempotencyFilter extends OncePerRequestFilter {
    private static final String HEADER = "Idempotency-Key";
    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");

    private final IdempotencyKeys keys;

    IdempotencyFilter(IdempotencyKeys keys) {
        this.keys = keys;
    }

    /** Signing in is left out: it comes before there is an account, and its reply is a cookie. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getMethod().equals("POST")
                || request.getHeader(HEADER) == null
                || request.getUserPrincipal() == null
                || request.getServletPath().equals("/api/v1/session");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            String key = request.getHeader(HEADER);
            if (!KEY.matcher(key).matches()) {
                throw Problem.invalidRequest("`Idempotency-Key` must be 1 to 255 printable ASCII characters.");
            }
            UUID owner = Account.caller().id();
            var digested = new DigestedRequest(request);
            Optional<UUID> claim = keys.claim(owner, key);
            if (claim.isPresent()) {
                answerFirst(claim.get(), digested, response, chain);
            } else {
                // The body is read first, as a client that is still sending may not see an early reply.
                replyToRepeat(owner, key, digested.finish()).replay(response);
            }
        } catch (Problem problem) {
            problem.writeTo(response);
        }
    }

    private void answerFirst(UUID claim, DigestedRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        var reply = new ContentCachingResponseWrapper(response);
        try {
            chain.doFilter(request, reply);
            if (reply.getStatus() / 100 == 2) {
                String json = new String(reply.getContentAsByteArray(), UTF_8);
                keys.keep(claim, new FirstReply(request.finish(), reply.getStatus(), json));
            }
        } finally {
            keys.release(claim);
        }
        reply.copyBodyToResponse();
    }

    private FirstReply replyToRepeat(UUID owner, String key, String digest) {
        FirstReply first = keys.firstReply(owner, key)
                .orElseThrow(() -> new Problem(
                        ErrorCode.IDEMPOTENCY_KEY_IN_FLIGHT,
                        "A request with this `Idempotency-Key` has not been answered yet. Repeat it in a moment."));
        if (!first.requestDigest().equals(digest)) {
            throw new Problem(
                    ErrorCode.IDEMPOTENCY_KEY_REUSED,
                    "This `Idempotency-Key` was used for another route, query or body. Choose a new key.");
        }
        return first;
    }
}
