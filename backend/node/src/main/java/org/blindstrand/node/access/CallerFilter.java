package org.blindstrand.node.access;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.context.RequestAttributeSecurityContextRepository;
import org.springframework.security.web.context.SecurityContextRepository;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Looks the caller up anew for each request, so that changes to an account count at once. A request that bears a token
 * (RFC 6750) is judged by it alone, never by its cookie.
 */
final class CallerFilter extends OncePerRequestFilter {
    static final String ADMINISTRATOR = "administrator";

    private static final String SCHEME = "Bearer ";

    private final SecurityContextRepository contexts = new RequestAttributeSecurityContextRepository();
    private final Accounts accounts;
    private final Tokens tokens;

    CallerFilter(Accounts accounts, Tokens tokens) {
        this.accounts = accounts;
        this.tokens = tokens;
    }

    static boolean bearsToken(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        return header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        proofIn(request).flatMap(this::contextFor).ifPresent(context -> {
            SecurityContextHolder.setContext(context);
            contexts.saveContext(context, request, response);
        });

        chain.doFilter(request, response);
    }

    private Optional<Proof> proofIn(HttpServletRequest request) {
        return bearsToken(request)
                ? tokens.use(request.getHeader(HttpHeaders.AUTHORIZATION)
                        .substring(SCHEME.length())
                        .strip())
                : Sessions.proof(request);
    }

    private Optional<SecurityContext> contextFor(Proof proof) {
        return accounts.behind(proof)
                .map(row -> new SecurityContextImpl(UsernamePasswordAuthenticationToken.authenticated(
                        row.account(),
                        proof,
                        row.administrator() ? AuthorityUtils.createAuthorityList(ADMINISTRATOR) : List.of())));
    }
}
