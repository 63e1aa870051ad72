package org.blindstrand.node.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.blindstrand.node.web.ErrorCode;
import org.springframework.stereotype.Component;

/** Limits failed guesses. Each attempt pays first and is repaid if right, so parallel guesses gain nothing. */
@Component
class SignInThrottle {
    private final RateLimiter usernames = new RateLimiter(10, Duration.ofMinutes(15));
    private final RateLimiter addresses = new RateLimiter(50, Duration.ofMinutes(15));

    /** A username counts alike whether or not it exists. A new password is a new generation, so it ends a lockout on every replica. */
    <T> Optional<T> attempt(
            HttpServletRequest request,
            HttpServletResponse response,
            String username,
            int generation,
            Supplier<Optional<T>> guess) {
        String name = Usernames.isValid(username) ? Usernames.fold(username) + " " + generation : "";
        return attempt(request, response, () -> charge(usernames, name, response, guess));
    }

    <T> Optional<T> attempt(HttpServletRequest request, HttpServletResponse response, Supplier<Optional<T>> guess) {
        return charge(addresses, ClientAddress.of(request), response, guess);
    }

    /** For a failure that has happened already. False once the address is over its limit. */
    boolean countFailure(HttpServletRequest request) {
        return addresses.take(ClientAddress.of(request)) == 0;
    }

    private static <T> Optional<T> charge(
            RateLimiter limiter, String key, HttpServletResponse response, Supplier<Optional<T>> guess) {
        long wait = limiter.take(key);
        if (wait > 0) {
            throw RateLimiter.refusal(response, wait, ErrorCode.TOO_MANY_SIGN_INS, "Too many attempts have failed.");
        }
        boolean wrong = false;
        try {
            Optional<T> outcome = guess.get();
            wrong = outcome.isEmpty();
            return outcome;
        } finally {
            if (!wrong) {
                limiter.giveBack(key);
            }
        }
    }
}
