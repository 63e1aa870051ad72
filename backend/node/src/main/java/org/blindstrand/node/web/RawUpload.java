package org.blindstrand.node.web;

import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.formats.SequenceFiles;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;

/**
 * Presents a request as plain bytes with parameters from the query alone. curl labels a file as a form unless told
 * otherwise, and the container would then consume it in search of parameters.
 */
final class RawUpload extends HttpServletRequestWrapper {
    RawUpload(HttpServletRequest request) {
        super(request);
    }

    /** A file that declares too great a length is refused before any of it is read. */
    @Override
    public ServletInputStream getInputStream() throws IOException {
        if (getContentLengthLong() > (long) SequenceFiles.MAX_STREAMED_MEBIBYTES << 20) {
            throw new Problem(
                    ErrorCode.TOO_LARGE,
                    "The file is larger than the limit of " + SequenceFiles.MAX_STREAMED_MEBIBYTES + " MiB.");
        }
        return super.getInputStream();
    }

    @Override
    public String getContentType() {
        return MediaType.APPLICATION_OCTET_STREAM_VALUE;
    }

    @Override
    public @Nullable String getHeader(String name) {
        return name.equalsIgnoreCase(HttpHeaders.CONTENT_TYPE) ? getContentType() : super.getHeader(name);
    }

    @Override
    public Enumeration<String> getHeaders(String name) {
        return name.equalsIgnoreCase(HttpHeaders.CONTENT_TYPE)
                ? Collections.enumeration(List.of(getContentType()))
                : super.getHeaders(name);
    }

    @Override
    public Map<String, String[]> getParameterMap() {
        Map<String, String[]> parameters = new LinkedHashMap<>();
        String query = getQueryString();
        if (query != null) { // QueryCheck has refused what cannot be decoded.
            UrlEncoded.decodeUtf8To(
                    query,
                    0,
                    query.length(),
                    (name, value) -> parameters.putIfAbsent(name, new String[] {value}),
                    false,
                    false,
                    false);
        }
        return parameters;
    }

    @Override
    public Enumeration<String> getParameterNames() {
        return Collections.enumeration(getParameterMap().keySet());
    }

    @Override
    public String @Nullable [] getParameterValues(String name) {
        return getParameterMap().get(name);
    }

    @Override
    public @Nullable String getParameter(String name) {
        String[] values = getParameterValues(name);
        return values == null ? null : values[0];
    }
}
