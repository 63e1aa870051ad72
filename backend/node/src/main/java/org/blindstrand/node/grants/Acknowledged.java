package org.blindstrand.node.grants;

import java.util.List;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/** The codes of the blocking findings that a lab consents despite. */
public record Acknowledged(List<String> codes) {
    public static final Acknowledged NOTHING = new Acknowledged(List.of());

    /** Reads the field of a request. It drops whatever can be no finding's code, since the rest is stored. */
    public static Acknowledged of(@Nullable List<String> given) {
        return given == null
                ? NOTHING
                : new Acknowledged(given.stream()
                        .filter(code -> code != null && code.matches("[a-z-]{1,40}"))
                        .distinct()
                        .sorted()
                        .toList());
    }

    /** Those of the findings that still block. */
    public List<Finding> blocking(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.severity() == Finding.Severity.BLOCKING && !codes.contains(finding.code()))
                .toList();
    }

    /** Returns the findings, or throws a {@link Problem} if one still blocks. */
    public List<Finding> require(List<Finding> findings) {
        List<Finding> blocking = blocking(findings);
        if (!blocking.isEmpty()) {
            throw Problem.unacknowledged(blocking);
        }
        return findings;
    }
}
