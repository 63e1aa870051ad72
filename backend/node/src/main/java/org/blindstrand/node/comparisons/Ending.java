package org.blindstrand.node.comparisons;

import java.util.Arrays;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.web.Coded;

/** The ways in which a run stops short of a result. */
public enum Ending implements Coded {
    CANCELLED_HERE(Cause.CANCELLED, "This lab cancelled the comparison."),
    ACCOUNT_DISABLED(Cause.CANCELLED, "An administrator disabled the account, which cancels its invitations and runs."),
    RECORD_WITHDRAWN(
            Cause.CANCELLED,
            "One of this lab's records in it was withdrawn or replaced. Start a new comparison with the others."),
    CANCELLED_BY_PARTNER(Cause.BROKEN, "The other side cancelled the comparison."),
    CONNECTION_LOST(
            Cause.BROKEN,
            "The connection kept breaking, or one of the two nodes was away for too long. Check both nodes, and any"
                    + " proxy or load balancer between them that limits how long a connection lasts. Then start a new comparison."),
    LINK_TOO_SLOW(Cause.TOO_SLOW, "The run moved too few bytes a second for one of the nodes to go on with it."),
    BYTE_LIMIT(
            Cause.BYTE_LIMIT,
            "The sequences differ so much that the run would pass this node's limit on bytes."
                    + " Ask whether they are within a threshold, or compare a region."),
    PARTNER_BYTE_LIMIT(
            Cause.BROKEN,
            "The sequences differ so much that the run would pass the other node's limit on bytes or memory."
                    + " Ask whether they are within a threshold, or compare a region."),
    MEMORY_LIMIT(
            Cause.BYTE_LIMIT,
            "The sequences differ so much that the run would need more memory than this node has for runs."
                    + " Ask whether they are within a threshold, compare a region, or give the node a larger heap."),
    CHEATING_DETECTED(
            Cause.CHECK_FAILED,
            "The other node failed a check that a node which follows the protocol always passes. Do not compare with it again."),
    CHECK_FAILED_AT_PARTNER(Cause.BROKEN, "The other node says that this one failed a check of the protocol."),
    RUN_INTERRUPTED(
            Cause.INTERRUPTED,
            "The connection was cut, and a run with a guest, or at the covert or malicious level, cannot resume."
                    + " The usual causes are a node that restarted, and a proxy or load balancer that was reloaded or limits"
                    + " how long a connection lasts. Start a new comparison."),
    SHARE_CHANGED(
            Cause.SHARE_CHANGED,
            "A guest's two shares did not fit together, so nothing was revealed. A node changed its share, or the guest's page made them wrongly."),
    UPGRADED(
            Cause.BROKEN,
            "This node was upgraded while the comparison was under way, and took its charge back. Run it again once both labs have upgraded."),
    INTERNAL_ERROR(Cause.BROKEN, "This node failed during the run. Its log says why.");

    private final Cause told;
    private final String detail;

    Ending(Cause told, String detail) {
        this.told = told;
        this.detail = detail;
    }

    public static Ending fromPartner(Cause partners) {
        return switch (partners) {
            case CANCELLED -> CANCELLED_BY_PARTNER;
            case BYTE_LIMIT -> PARTNER_BYTE_LIMIT;
            case TOO_SLOW -> LINK_TOO_SLOW;
            case INTERRUPTED -> RUN_INTERRUPTED;
            case CHECK_FAILED -> CHECK_FAILED_AT_PARTNER;
            case SHARE_CHANGED -> SHARE_CHANGED;
            case BROKEN -> CONNECTION_LOST;
        };
    }

    public static Ending ofCode(String code) {
        return Arrays.stream(values())
                .filter(ending -> ending.code().equals(code))
                .findFirst()
                .orElse(INTERNAL_ERROR);
    }

    /** What the partner is told. */
    public Cause told() {
        return told;
    }

    ComparisonState state() {
        return told == Cause.CANCELLED || this == CANCELLED_BY_PARTNER
                ? ComparisonState.CANCELLED
                : ComparisonState.FAILED;
    }

    public String detail() {
        return detail;
    }
}
