package org.blindstrand.node.storage;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.blindstrand.node.web.RequestBodies;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.RecoverableDataAccessException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Answers 503 while the database is away, and 507 if its disk is full: at once if that is known, and otherwise when a filter or a route finds out.
 */
@RestControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
class OutageAnswers extends OncePerRequestFilter {
    /** Filters are made before the database is ready. */
    private final ObjectProvider<DatabaseWatch> database;

    private final ObjectProvider<DiskWatch> disk;

    OutageAnswers(ObjectProvider<DatabaseWatch> database, ObjectProvider<DiskWatch> disk) {
        this.disk = disk;
        this.database = database;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getRequestURI().startsWith(request.getContextPath() + "/api/v1/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // The last free space on the disk is kept for signing in, cancelling and the runs under way.
        if (!database.getObject().isUp()
                || (RequestBodies.isUpload(request) && disk.getObject().isFull())) {
            answer(response);
            return;
        }
        try {
            chain.doFilter(request, response);
        } catch (ServletException | RuntimeException e) {
            if (!Outages.isOutage(e)) {
                throw e;
            }
            answerFailure(e, response);
        }
    }

    @ExceptionHandler({
        DataAccessResourceFailureException.class,
        TransientDataAccessException.class,
        RecoverableDataAccessException.class,
        CannotCreateTransactionException.class,
        TransactionSystemException.class
    })
    void answerFailure(Exception failure, HttpServletResponse response) throws IOException {
        disk.getObject().note(failure);
        answer(response);
    }

    private void answer(HttpServletResponse response) throws IOException {
        if (response.isCommitted()) {
            return;
        }
        response.resetBuffer();
        if (disk.getObject().isFull()) {
            new Problem(ErrorCode.DISK_FULL, "This node's disk is full. Ask whoever runs the node to make room.")
                    .writeTo(response);
        } else {
            response.setHeader(HttpHeaders.RETRY_AFTER, "2");
            new Problem(ErrorCode.DATABASE_UNAVAILABLE, "This node cannot reach its database. Try again in a moment.")
                    .writeTo(response);
        }
    }
}
