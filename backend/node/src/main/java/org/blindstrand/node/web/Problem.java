package org.blindstrand.node.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import org.blindstrand.node.api.ProblemDto;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** A refusal, answered as an RFC 9457 document. Its detail is for the caller alone and is never logged. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HttpStatus status;
    private final String code;
    private final String detail;

    public Problem(HttpStatus status, String code, String detail) {
        super(code, null, false, false);
        this.status = status;
        this.code = code;
        this.detail = detail;
    }

    public static Problem invalidRequest(String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, "invalid-request", detail);
    }

    public static Problem notFound(String what) {
        return new Problem(HttpStatus.NOT_FOUND, "not-found", "There is no such " + what + ".");
    }

    /** A well-formed request whose content cannot be used. */
    public static Problem unusable(String code, Exception explanation) {
        return new Problem(HttpStatus.UNPROCESSABLE_CONTENT, code, String.valueOf(explanation.getMessage()));
    }

    /** For refusals by the framework, whose own texts may describe our internals. */
    static Problem ofStatus(int statusCode) {
        HttpStatus status = HttpStatus.resolve(statusCode);
        if (status == null || !status.is4xxClientError()) {
            return new Problem(
                    HttpStatus.INTERNAL_SERVER_ERROR, "internal-error", "The node failed. Its log says why.");
        }
        return switch (status) {
            case BAD_REQUEST -> invalidRequest("The request is malformed.");
            case NOT_FOUND -> notFound("route");
            case UNSUPPORTED_MEDIA_TYPE ->
                new Problem(status, "unsupported-media-type", "Send the body as `Content-Type: application/json`.");
            default ->
                new Problem(
                        status,
                        status.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        status.getReasonPhrase() + ".");
        };
    }

    public void writeTo(HttpServletResponse response) throws IOException {
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        ProblemDto body = new ProblemDto(status.value(), detail, code).title(status.getReasonPhrase());
        response.getOutputStream().write(Json.MAPPER.writeValueAsBytes(body));
    }
}
