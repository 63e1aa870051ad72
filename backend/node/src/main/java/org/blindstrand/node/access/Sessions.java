package org.blindstrand.node.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.util.Optional;
import org.blindstrand.node.lab.ThisLab;

/** A browser's session holds a {@link Proof} and a CSRF token, and nothing that could go stale. */
final class Sessions {
    private static final String PROOF = Proof.class.getName();

    private Sessions() {}

    static Proof begin(HttpServletRequest request, AccountRow account, boolean fromLink) {
        end(request); // A session id from before the sign-in could have been planted.
        return store(request, account, fromLink);
    }

    /** Carries this session over a change of password, under an id that no copy of the old cookie has. */
    static Proof renew(HttpServletRequest request, AccountRow account) {
        request.changeSessionId();
        return store(request, account, false);
    }

    static Optional<Proof> proof(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        return Optional.ofNullable(session == null ? null : (Proof) session.getAttribute(PROOF));
    }

    static void end(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session != null) {
            session.invalidate();
        }
    }

    /** Browsers share cookies between a host's ports, so two nodes on one host need two names. */
    static String cookieName(ThisLab lab) {
        return "blindstrand-" + lab.fingerprint().toString().substring(0, 12);
    }

    private static Proof store(HttpServletRequest request, AccountRow account, boolean fromLink) {
        var proof = new Proof.BySession(account.id(), account.generation(), fromLink);
        request.getSession().setAttribute(PROOF, proof);
        return proof;
    }
}
