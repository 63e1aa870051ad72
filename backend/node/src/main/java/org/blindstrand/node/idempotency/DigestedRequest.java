package org.blindstrand.node.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;

/** Hashes a request's path, query and body while the route reads it, so no copy of an upload is held. */
final class DigestedRequest extends HttpServletRequestWrapper {
    private final MessageDigest digest;
    private final ServletInputStream body;

    DigestedRequest(HttpServletRequest request) throws IOException {
        super(request);
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        String query = Objects.requireNonNullElse(request.getQueryString(), "");
        digest.update((request.getRequestURI() + "?" + query + "\n").getBytes(UTF_8));
        body = new Body(request.getInputStream(), digest);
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

    /** Closing it leaves the source open for {@link #finish}. */
    private static final class Body extends ServletInputStream {
        private final ServletInputStream source;
        private final MessageDigest digest;

        Body(ServletInputStream source, MessageDigest digest) {
            this.source = source;
            this.digest = digest;
        }

        @Override
        public int read() throws IOException {
            int next = source.read();
            if (next >= 0) {
                digest.update((byte) next);
            }
            return next;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = source.read(into, offset, length);
            digest.update(into, offset, Math.max(read, 0));
            return read;
        }

        @Override
        public boolean isFinished() {
            return source.isFinished();
        }

        @Override
        public boolean isReady() {
            return source.isReady();
        }

        @Override
        public void setReadListener(ReadListener listener) {
            source.setReadListener(listener);
        }
    }
}
