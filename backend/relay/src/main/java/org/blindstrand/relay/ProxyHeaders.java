package org.blindstrand.relay;

import java.util.List;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.Request;

/**
 * Keeps only what a proxy itself said of the caller's address: the last entry of {@code X-Forwarded-For}. Proxies pass a
 * caller's own entries and its {@code Forwarded} header on, and Jetty would prefer either. It must run before Jetty's
 * reader of these headers.
 */
public final class ProxyHeaders implements HttpConfiguration.Customizer {
    @Override
    public Request customize(Request request, HttpFields.Mutable responseHeaders) {
        List<String> lines = request.getHeaders().getValuesList(HttpHeader.X_FORWARDED_FOR);
        if (lines.isEmpty()) {
            return request;
        }
        // Not read as a list with quotes, in which a caller's open quote would swallow the proxy's entry.
        String line = lines.getLast();
        HttpFields.Mutable kept = HttpFields.build(request.getHeaders());
        kept.put(
                HttpHeader.X_FORWARDED_FOR,
                line.substring(line.lastIndexOf(',') + 1).strip());
        kept.remove(HttpHeader.FORWARDED);
        HttpFields headers = kept.asImmutable();
        return new Request.Wrapper(request) {
            @Override
            public HttpFields getHeaders() {
                return headers;
            }
        };
    }
}
