package org.blindstrand.node.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.blindstrand.node.api.ProblemDto;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** A refusal, answered as an RFC 9457 document. Its detail is for the caller alone and is never logged. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ErrorCode code;
    private final String detail;

    public Problem(ErrorCode code, String detail) {
        super(code.code(), null, false, false);
        this.code = code;
        this.detail = detail;
    }

    /** For an exception whose message was written for this node's user. */
    public Problem(ErrorCode code, Exception explanation) {
        this(code, String.valueOf(explanation.getMessage()));
    }

    public static Problem invalidRequest(String detail) {
        return new Problem(ErrorCode.INVALID_REQUEST, detail);
    }

    public static Problem notFound(String what) {
        return new Problem(ErrorCode.NOT_FOUND, "There is no such " + what + ".");
    }

    public ErrorCode code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    public void writeTo(HttpServletResponse response) throws IOException {
        write(response, code.status(), code.code(), detail);
    }

    /** Answers for the framework, whose own texts may describe our internals. */
    static void writeStatus(HttpServletResponse response, int number) throws IOException {
        switch (HttpStatus.resolve(number)) {
            case BAD_REQUEST -> invalidRequest("The request is malformed.").writeTo(response);
            case NOT_FOUND -> notFound("route").writeTo(response);
            case UNSUPPORTED_MEDIA_TYPE ->
                new Problem(ErrorCode.UNSUPPORTED_MEDIA_TYPE, "Send the body as `Content-Type: application/json`.")
                        .writeTo(response);
            case HttpStatus other
            when other.is4xxClientError() ->
                write(response, other, Coded.of(other.name()), other.getReasonPhrase() + ".");
            case null, default ->
                new Problem(ErrorCode.INTERNAL_ERROR, "The node failed. Its log says why.").writeTo(response);
        }
    }

    private static void write(HttpServletResponse response, HttpStatus status, String code, String detail)
            throws IOException {
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        ProblemDto body = new ProblemDto(status.value(), detail, code).title(status.getReasonPhrase());
        response.getOutputStream().write(Json.MAPPER.writeValueAsBytes(body));
    }
}
