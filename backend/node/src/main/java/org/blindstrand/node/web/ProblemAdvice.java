package org.blindstrand.node.web;

import static java.util.stream.Collectors.joining;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.method.annotation.HandlerMethodValidationException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Turns whatever a route throws into a problem document that names the field and quotes no exception. */
@RestControllerAdvice
class ProblemAdvice {
    private static final Logger log = LoggerFactory.getLogger(ProblemAdvice.class);

    @ExceptionHandler
    void answer(Exception exception, HttpServletResponse response) throws IOException {
        if (DisconnectedClientHelper.isClientDisconnectedException(exception)) {
            return;
        } else if (response.isCommitted()) {
            // Jetty cuts the connection for this status, so a download that broke off cannot pass for a whole one.
            response.sendError(-1);
            return;
        }
        response.resetBuffer();
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        if (exception instanceof ErrorResponse error) {
            error.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        }
        Problem problem = explain(exception);
        if (problem != null) {
            problem.writeTo(response);
        } else if (exception instanceof ErrorResponse error) {
            Problem.writeStatus(response, error.getStatusCode().value());
        } else {
            log.error("A request failed", exception);
            Problem.writeStatus(response, 500);
        }
    }

    private static @Nullable Problem explain(Exception exception) {
        for (Throwable cause = exception; cause != null; cause = cause.getCause()) {
            if (cause instanceof Problem problem) {
                return problem;
            }
        }
        return switch (exception) {
            case HttpMessageNotReadableException e -> Problem.invalidRequest(unreadable(e));
            case MethodArgumentNotValidException e ->
                Problem.invalidRequest(e.getFieldErrors().stream()
                        .map(error -> "`" + error.getField() + "`: " + error.getDefaultMessage() + ".")
                        .sorted()
                        .collect(joining(" ")));
            case HandlerMethodValidationException e ->
                Problem.invalidRequest(e.getParameterValidationResults().stream()
                        .map(result -> "`" + result.getMethodParameter().getParameterName() + "`: "
                                + result.getResolvableErrors().getFirst().getDefaultMessage() + ".")
                        .collect(joining(" ")));
            case MethodArgumentTypeMismatchException e -> Problem.invalidRequest("`" + e.getName() + "` is malformed.");
            default -> null;
        };
    }

    private static String unreadable(HttpMessageNotReadableException exception) {
        return switch (exception.getCause()) {
            case UnrecognizedPropertyException e -> "`" + e.getPropertyName() + "` is not a field of this request.";
            case StreamReadException e
            when e.getLocation() != null ->
                "The body is not valid JSON, or repeats a field, at line "
                        + e.getLocation().getLineNr() + ", column "
                        + e.getLocation().getColumnNr() + ".";
            case JacksonException e when !e.getPath().isEmpty() -> "`" + path(e) + "` is malformed" + place(e) + ".";
            case JacksonException _ -> "The body must be one JSON object.";
            case null, default -> "The body is empty or incomplete.";
        };
    }

    private static String path(JacksonException e) {
        return e.getPath().stream()
                .map(step ->
                        step.getPropertyName() == null ? "[" + step.getIndex() + "]" : "." + step.getPropertyName())
                .collect(joining())
                .replaceFirst("^\\.", "");
    }

    private static String place(JacksonException e) {
        return e.getLocation() == null
                ? ""
                : ", at line " + e.getLocation().getLineNr() + ", column "
                        + e.getLocation().getColumnNr();
    }
}
