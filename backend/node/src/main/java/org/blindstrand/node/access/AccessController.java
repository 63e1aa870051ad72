package org.blindstrand.node.access;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.api.AccessApi;
import org.blindstrand.node.api.NewTokenDto;
import org.blindstrand.node.api.PasswordRequestDto;
import org.blindstrand.node.api.SessionDto;
import org.blindstrand.node.api.SignInOptionsDto;
import org.blindstrand.node.api.SignInRequestDto;
import org.blindstrand.node.api.TokenListDto;
import org.blindstrand.node.api.TokenRequestDto;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.bind.annotation.RestController;

@RestController
class AccessController implements AccessApi {
    private final Accounts accounts;
    private final LocalSignIn local;
    private final Optional<OidcSignIn> oidc;
    private final Tokens tokens;
    private final Audit audit;
    // Spring's stand-in for the current request; the generated interface has no place for it.
    private final HttpServletRequest request;

    AccessController(
            Accounts accounts,
            LocalSignIn local,
            Optional<OidcSignIn> oidc,
            Tokens tokens,
            Audit audit,
            HttpServletRequest request) {
        this.accounts = accounts;
        this.local = local;
        this.oidc = oidc;
        this.tokens = tokens;
        this.audit = audit;
        this.request = request;
    }

    @Override
    public SignInOptionsDto getSignInOptions() {
        return oidc.map(OidcSignIn::options).orElseGet(SignInOptionsDto::new);
    }

    @Override
    public SessionDto signIn(SignInRequestDto body) {
        String code = body.getCode();
        String username = body.getUsername();
        String password = body.getPassword();
        AccountRow account;
        if (code != null && username == null && password == null) {
            account = local.byLink(code);
        } else if (code == null && username != null && password != null) {
            account = local.byPassword(username.strip(), password);
        } else {
            throw Problem.invalidRequest("Send either `code`, or `username` and `password`.");
        }
        return describe(account, Sessions.begin(request, account, code != null));
    }

    @Override
    public SessionDto getSession() {
        return describe(accounts.get(Account.caller().id()), Proof.ofCaller());
    }

    @Override
    public void signOut() {
        if (Proof.ofCaller() instanceof Proof.BySession) {
            Sessions.end(request);
            audit.record(Account.caller().name(), "sign-out", Account.caller().id(), null);
        }
    }

    @Override
    public SessionDto setPassword(PasswordRequestDto body) {
        Proof before = Proof.ofCaller();
        AccountRow account = local.setPassword(before, body);
        Proof after = before instanceof Proof.BySession ? Sessions.renew(request, account) : before;
        return describe(account, after);
    }

    @Override
    public TokenListDto listTokens() {
        return new TokenListDto(tokens.list(Account.caller()));
    }

    @Override
    public NewTokenDto createToken(TokenRequestDto body) {
        return tokens.create(Account.caller(), PlainText.requireName(body.getName()));
    }

    @Override
    public void revokeToken(UUID id) {
        tokens.revoke(Account.caller(), id);
    }

    private SessionDto describe(AccountRow account, Proof proof) {
        var session = new SessionDto(account.name())
                .role(account.role())
                .hasPassword(account.passwordHash() != null)
                .external(account.isExternal())
                .needsCurrentPassword(!proof.waivesCurrentPassword());
        if (proof instanceof Proof.BySession) {
            session.csrfToken(((CsrfToken) request.getAttribute(CsrfToken.class.getName())).getToken());
        }
        return session;
    }
}
