package org.blindstrand.node.webhooks;

import java.util.Arrays;
import java.util.List;
import org.blindstrand.node.web.Problem;

/** What a webhook can tell of. */
enum EventType {
    COMPARISON_ENDED("comparison.ended"),
    LINKS_FOUND("links.found"),
    CLUSTERS_CHANGED("clusters.changed"),
    INVITATION_WAITING("invitation.waiting"),
    LIMIT_NEAR("agreement.limit-near"),
    PAUSED_FOR_LINKS("agreement.many-links");

    final String code;

    EventType(String code) {
        this.code = code;
    }

    static List<String> codes() {
        return Arrays.stream(values()).map(type -> type.code).toList();
    }

    static EventType of(String code) {
        return Arrays.stream(values())
                .filter(type -> type.code.equals(code))
                .findFirst()
                .orElseThrow(() ->
                        Problem.invalidField("events", "Each must be one of " + String.join(", ", codes()) + "."));
    }
}
