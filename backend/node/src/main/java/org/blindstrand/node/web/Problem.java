package org.blindstrand.node.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.FormatException;
import org.blindstrand.node.api.ProblemDto;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** A refusal, answered as an RFC 9457 document. Its detail is for the caller alone and is never logged. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ErrorCode code;
    private final String detail;
    private final transient List<Finding> findings;
    private final @Nullable UUID comparison;

    private Problem(ErrorCode code, String detail, List<Finding> findings, @Nullable UUID comparison) {
        super(code.code(), null, false, false);
        this.code = code;
        this.detail = detail;
        this.findings = findings;
        this.comparison = comparison;
    }

    public Problem(ErrorCode code, String detail) {
        this(code, detail, List.of(error(code.code(), null, detail)), null);
    }

    /** For an exception whose message was written for this node's user. */
    public Problem(ErrorCode code, Exception explanation) {
        this(code, String.valueOf(explanation.getMessage()), List.of(explained(code, explanation)), null);
    }

    /** The text is whole sentences that need no name for the field, since each client has its own. */
    public static Problem ofField(ErrorCode code, String field, String text) {
        return new Problem(code, "`" + field + "`: " + text, List.of(error(code.code(), field, text)), null);
    }

    /** Refuses for the cause that a finding gives, and keeps its field and its advice. */
    public static Problem of(ErrorCode code, Finding cause) {
        Finding error = error(code.code(), cause.field(), cause.text()).withSamples(cause.samples());
        return new Problem(code, cause.text(), List.of(error), null);
    }

    public static Problem invalidField(String field, String text) {
        return ofField(ErrorCode.INVALID_REQUEST, field, text);
    }

    /** Its code in the reply is the first finding's. */
    public static Problem unacknowledged(List<Finding> blocking) {
        String detail = blocking.stream().map(Finding::text).collect(Collectors.joining(" "))
                + " To go on all the same, `acknowledge` "
                + blocking.stream()
                        .map(finding -> "`" + finding.code() + "`")
                        .distinct()
                        .collect(Collectors.joining(" and "))
                + ".";
        return new Problem(ErrorCode.NOT_ACKNOWLEDGED, detail, blocking, null);
    }

    /** Adds advice in the API's own terms to the detail. The findings stay fit for any client. */
    public Problem advising(String advice) {
        return new Problem(code, detail + " " + advice, findings, comparison);
    }

    /** Names the comparison that the request had led to before. */
    public Problem leadingTo(UUID id) {
        return new Problem(code, detail, findings, id);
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

    public @Nullable String field() {
        return findings.getFirst().field();
    }

    public boolean isAbout(String field) {
        return findings.stream().anyMatch(finding -> field.equals(finding.field()));
    }

    /** The cause for people, without the names of fields. */
    public String text() {
        return findings.stream().map(Finding::text).collect(Collectors.joining(" "));
    }

    public void writeTo(HttpServletResponse response) throws IOException {
        write(response, code.status(), detail, findings, comparison);
    }

    private static Finding explained(ErrorCode code, Exception explanation) {
        String message = String.valueOf(explanation.getMessage());
        return explanation instanceof InvalidInputException invalid
                ? error(
                        code.code(),
                        invalid.field().orElse(null),
                        invalid.reason().orElse(message))
                : error(code.code(), null, message)
                        .withSamples(explanation instanceof FormatException format ? format.samples : null);
    }

    private static Finding error(String code, @Nullable String field, String text) {
        return new Finding(code, Finding.Severity.ERROR, field, text);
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
            when other.is4xxClientError() -> {
                String text = other.getReasonPhrase() + ".";
                write(response, other, text, List.of(error(Coded.of(other.name()), null, text)), null);
            }
            case null, default ->
                new Problem(ErrorCode.INTERNAL_ERROR, "The node failed. Its log says why.").writeTo(response);
        }
    }

    private static void write(
            HttpServletResponse response,
            HttpStatus status,
            String detail,
            List<Finding> findings,
            @Nullable UUID comparison)
            throws IOException {
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        ProblemDto body = new ProblemDto(
                        status.value(), detail, findings.getFirst().code())
                .title(status.getReasonPhrase())
                .findings(FindingsView.data(findings))
                .comparisonId(comparison);
        response.getOutputStream().write(Json.MAPPER.writeValueAsBytes(body));
    }
}
