package org.blindstrand.node.access;

import jakarta.servlet.http.HttpServletRequest;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.api.AccessApi;
import org.blindstrand.node.api.AccountRoleDto;
import org.blindstrand.node.api.NewTokenDto;
import org.blindstrand.node.api.PasswordRequestDto;
import org.blindstrand.node.api.SessionDto;
import org.blindstrand.node.api.SignInOptionsDto;
import org.blindstrand.node.api.SignInRequestDto;
import org.blindstrand.node.api.TokenDto;
import org.blindstrand.node.api.TokenListDto;
import org.blindstrand.node.api.TokenRequestDto;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.bind.annotation.RestController;

/** The request is Spring's stand-in for the current one, as the generated interface has no place for it. */
@RestController
record AccessController(
        Accounts accounts,
        LocalSignIn local,
        Optional<OidcSignIn> oidc,
        Tokens tokens,
        Audit audit,
        JdbcClient db,
        HttpServletRequest request)
        implements AccessApi {

    @Override
    public SignInOptionsDto getSignInOptions() {
        return oidc.map(provider ->
                        new SignInOptionsDto().oidcName(provider.name()).oidcUrl(provider.url()))
                .orElseGet(SignInOptionsDto::new);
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
        AccountRow account =
                local.setPassword(before, body.getUsername(), body.getCurrentPassword(), body.getNewPassword());
        Proof after = before instanceof Proof.BySession ? Sessions.renew(request, account) : before;
        return describe(account, after);
    }

    @Override
    public TokenListDto listTokens() {
        return new TokenListDto(db.sql(
                        "select id, name, created_at, last_used_at from api_tokens where owner_id = ? order by created_at desc")
                .param(Account.caller().id())
                .query((row, _) -> new TokenDto(
                                row.getObject("id", UUID.class),
                                row.getString("name"),
                                row.getObject("created_at", OffsetDateTime.class))
                        .lastUsedAt(row.getObject("last_used_at", OffsetDateTime.class)))
                .list());
    }

    @Override
    public NewTokenDto createToken(TokenRequestDto body) {
        String name = PlainText.requireName(body.getName());
        Tokens.Issued token = tokens.create(Account.caller(), name);
        return new NewTokenDto(token.id(), name, token.secret());
    }

    @Override
    public void revokeToken(UUID id) {
        tokens.revoke(Account.caller(), id);
    }

    private SessionDto describe(AccountRow account, Proof proof) {
        var session = new SessionDto(account.name())
                .role(AccountRoleDto.fromValue(account.role()))
                .hasPassword(account.passwordHash() != null)
                .external(account.isExternal())
                .needsCurrentPassword(!proof.waivesCurrentPassword());
        if (proof instanceof Proof.BySession) {
            session.csrfToken(((CsrfToken) request.getAttribute(CsrfToken.class.getName())).getToken());
        }
        return session;
    }
}
