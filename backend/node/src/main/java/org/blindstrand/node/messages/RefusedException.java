package org.blindstrand.node.messages;

import java.io.IOException;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/** The conversation ended for a known reason, found by either node. */
public final class RefusedException extends IOException {
    private static final long serialVersionUID = 1L;

    private final Refusal refusal;

    private final @Nullable String planField;

    public RefusedException(Refusal refusal) {
        this(refusal, null);
    }

    private RefusedException(Refusal refusal, @Nullable String planField) {
        super(refusal.code());
        this.refusal = refusal;
        this.planField = planField;
    }

    public static RefusedException ofPlan(@Nullable String field) {
        return new RefusedException(Refusal.PLAN_REFUSED, field);
    }

    /** What the partner is told. */
    public Reply reply() {
        return planField == null ? new Reply.Refused(refusal) : new Reply.PlanRefused(planField);
    }

    /** What this node's user is told. */
    public Problem problem() {
        return planField == null ? refusal.problem() : refusal.problemWith(planField);
    }

    public Refusal refusal() {
        return refusal;
    }
}
