package org.blindstrand.node.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.blindstrand.formats.SequenceFiles;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Bounds every request body, and keeps an upload's bytes raw whatever type it claims. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
class RequestBodies extends OncePerRequestFilter {
    private static final int MAX_JSON_MEBIBYTES = 1;

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (request.getMethod().equals("GET")) {
            chain.doFilter(request, response);
        } else if (request.getMethod().equals("POST")
                && request.getRequestURI().equals(request.getContextPath() + "/api/v1/datasets")) {
            chain.doFilter(new RawUpload(new BoundedRequest(request, SequenceFiles.MAX_MEBIBYTES)), response);
        } else {
            chain.doFilter(new BoundedRequest(request, MAX_JSON_MEBIBYTES), response);
        }
    }
}
