package org.blindstrand.node.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import org.blindstrand.formats.SequenceFiles;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Bounds every request body, and keeps an upload's bytes raw whatever type it claims. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
public class RequestBodies extends OncePerRequestFilter {
    private static final int MAX_JSON_MEBIBYTES = 1;
    private static final Pattern UPLOADS = Pattern.compile("/api/v1/(panels|datasets(/[^/]+/(records|metadata))?)");
    private static final Set<Integer> NOT_ADMITTED = Set.of(401, 403, 429);

    /** Each of a receipt's two signatures can list 100,000 lengths. Its pairs do not count. */
    private static final int MAX_RECEIPT_MEBIBYTES = 4;

    /** It lists about as many files as one archive can hold. */
    private static final int MAX_LISTING_MEBIBYTES = 8;

    /** Takes bytes of the current request's body off its limit. It is for a reader that has a bound of its own on them. */
    public static void allowMore(long bytes) {
        if (RequestContextHolder.currentRequestAttributes()
                        .getAttribute(BoundedRequest.ATTRIBUTE, RequestAttributes.SCOPE_REQUEST)
                instanceof BoundedRequest request) {
            request.discount(bytes);
        }
    }

    public static boolean isUpload(HttpServletRequest request) {
        String path = request.getRequestURI().substring(request.getContextPath().length());
        return request.getMethod().equals("POST") && UPLOADS.matcher(path).matches();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (request.getMethod().equals("GET")) {
            chain.doFilter(request, response);
        } else if (isUpload(request)) {
            chain.doFilter(new RawUpload(new BoundedRequest(request, SequenceFiles.MAX_STREAMED_MEBIBYTES)), response);
            finishRefusal(request, response, (2L * SequenceFiles.MAX_STREAMED_MEBIBYTES) << 20);
        } else if (request.getRequestURI().equals(request.getContextPath() + "/api/v1/receipts/verify")) {
            chain.doFilter(new BoundedRequest(request, MAX_RECEIPT_MEBIBYTES), response);
        } else {
            boolean isListing = request.getRequestURI().equals(request.getContextPath() + "/api/v1/folder-choices");
            chain.doFilter(
                    new BoundedRequest(request, isListing ? MAX_LISTING_MEBIBYTES : MAX_JSON_MEBIBYTES), response);
            finishRefusal(request, response, (16L * MAX_JSON_MEBIBYTES) << 20);
        }
    }

    /**
     * Sends a refusal at once, and then takes what the client still sends. Browsers and Python's urllib read no reply until they
     * have sent everything, and would show a broken connection in its place. Nothing is taken from a caller without the right.
     */
    private static void finishRefusal(HttpServletRequest request, HttpServletResponse response, long mostBytes) {
        boolean isRefusal =
                String.valueOf(response.getContentType()).startsWith(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        if (!isRefusal || NOT_ADMITTED.contains(response.getStatus()) || request.getContentLengthLong() > mostBytes) {
            return;
        }
        try {
            response.getOutputStream().close();
            request.getInputStream().skipNBytes(mostBytes);
        } catch (IOException | IllegalStateException _) {
            // The body has ended, or the client has read the refusal and stopped.
        }
    }
}
