package org.blindstrand.node.access;

import static java.nio.charset.StandardCharsets.US_ASCII;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.storage.Vault;
import org.springframework.session.web.http.CookieSerializer;
import org.springframework.session.web.http.DefaultCookieSerializer;
import org.springframework.stereotype.Component;

/** Carries a session's id sealed, so that whoever reads the database cannot sign in with what is there. */
@Component
class SessionCookie implements CookieSerializer {
    private static final UUID PLACE = UUID.nameUUIDFromBytes("session cookie".getBytes(US_ASCII));

    private final DefaultCookieSerializer cookies = new DefaultCookieSerializer();
    private final Vault vault;

    SessionCookie(Vault vault, ThisLab lab) {
        this.vault = vault;
        cookies.setCookieName(Sessions.cookieName(lab));
        cookies.setSameSite("Strict");
        cookies.setUseBase64Encoding(false);
    }

    @Override
    public void writeCookieValue(CookieValue cookie) {
        String id = cookie.getCookieValue();
        String sealed = id.isEmpty() ? id : vault.sealText(PLACE, id);
        cookies.writeCookieValue(new CookieValue(cookie.getRequest(), cookie.getResponse(), sealed));
    }

    @Override
    public List<String> readCookieValues(HttpServletRequest request) {
        return cookies.readCookieValues(request).stream()
                .flatMap(value -> vault.openText(PLACE, value).stream())
                .toList();
    }
}
