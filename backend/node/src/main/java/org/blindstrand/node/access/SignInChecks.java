package org.blindstrand.node.access;

import jakarta.servlet.http.HttpServletRequest;
import java.util.function.BooleanSupplier;
import org.springframework.session.SessionRepository;
import org.springframework.stereotype.Component;

/** For connections that outlast the request that opened them. */
@Component
public record SignInChecks(Accounts accounts, SessionRepository<?> sessions) {

    /** Tells, whenever it is asked, whether this request's caller would still be let in. */
    public BooleanSupplier ofCaller(HttpServletRequest request) {
        Proof proof = Proof.ofCaller();
        String session = proof instanceof Proof.BySession ? request.getSession().getId() : null;
        return () -> (session == null || sessions.findById(session) != null)
                && accounts.behind(proof).isPresent();
    }
}
