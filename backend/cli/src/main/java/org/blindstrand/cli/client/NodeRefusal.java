package org.blindstrand.cli.client;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.node.api.FindingDto;
import org.blindstrand.node.api.ProblemDto;
import org.jspecify.annotations.Nullable;
import org.springframework.web.client.RestClientException;

/** A reply other than a success. */
public final class NodeRefusal extends RestClientException {
    private static final long serialVersionUID = 1L;

    private final int status;

    /** Null if something else has answered, such as a proxy. */
    private final transient @Nullable ProblemDto problem;

    NodeRefusal(int status, String url) {
        super(url + " answered with status " + status + ", and not as a node would.");
        this.status = status;
        this.problem = null;
    }

    NodeRefusal(ProblemDto problem) {
        super(FindingLines.refusal(Objects.requireNonNull(problem.getFindings())));
        this.status = problem.getStatus();
        this.problem = problem;
    }

    /** Whether the request itself is wrong. Otherwise it may succeed later. */
    public boolean isCallersFault() {
        return status < 500 && status != 429;
    }

    /** Whether the node may yet carry the request out, or may have done so. */
    boolean leavesOutcomeOpen() {
        return problem == null ? status >= 502 : problem.getCode().equals("idempotency-key-in-flight");
    }

    List<FindingDto> findings() {
        return Optional.ofNullable(problem).map(ProblemDto::getFindings).orElse(List.of());
    }

    /** The comparison that this account has made of the invitation before. */
    Optional<UUID> comparison() {
        return Optional.ofNullable(problem).map(ProblemDto::getComparisonId);
    }
}
