package org.blindstrand.node.web;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;

/** A request whose body is refused once it passes a limit, whether or not it declared its length. */
final class BoundedRequest extends HttpServletRequestWrapper {
    private final long mebibytes;
    private long consumed;

    BoundedRequest(HttpServletRequest request, int mebibytes) {
        super(request);
        this.mebibytes = mebibytes;
    }

    private void count(int bytes) {
        consumed += bytes;
        if (consumed > mebibytes << 20) {
            throw new Problem(ErrorCode.TOO_LARGE, "The body is larger than the limit of " + mebibytes + " MiB.");
        }
    }

    @Override
    public ServletInputStream getInputStream() throws IOException {
        ServletInputStream body = super.getInputStream();
        return new ServletInputStream() {
            @Override
            public int read() throws IOException {
                int next = body.read();
                count(next < 0 ? 0 : 1);
                return next;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = body.read(into, offset, length);
                count(Math.max(read, 0));
                return read;
            }

            @Override
            public boolean isFinished() {
                return body.isFinished();
            }

            @Override
            public boolean isReady() {
                return body.isReady();
            }

            @Override
            public void setReadListener(ReadListener listener) {
                body.setReadListener(listener);
            }
        };
    }
}
