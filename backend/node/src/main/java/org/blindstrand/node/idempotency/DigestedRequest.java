package org.blindstrand.node.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Objects;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.web.ObservedBody;

/** Hashes a request's path, query and body while the route reads it, so no copy of an upload is held. */
final class DigestedRequest extends HttpServletRequestWrapper {
    private final MessageDigest digest = Hashes.sha256();
    private final ServletInputStream body;

    DigestedRequest(HttpServletRequest request) throws IOException {
        super(request);

        String query = Objects.requireNonNullElse(request.getQueryString(), "");
        digest.update((request.getRequestURI() + "?" + query + "\n").getBytes(UTF_8));
        body = new ObservedBody(request.getInputStream(), digest::update);
    }

    @Override
    public ServletInputStream getInputStream() {
        return body;
    }

    /** Reads whatever the route has left unread. */
    String finish() throws IOException {
        body.transferTo(OutputStream.nullOutputStream());
        return HexFormat.of().formatHex(digest.digest());
    }
}
