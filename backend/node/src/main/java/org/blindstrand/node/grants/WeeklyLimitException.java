package org.blindstrand.node.grants;

/** The holder's weekly limit lets fewer of the querier's records meet a range than a query has brought. */
public final class WeeklyLimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int allowed;

    public WeeklyLimitException(int allowed) {
        super(null, null, false, false);
        this.allowed = allowed;
    }

    public int allowed() {
        return allowed;
    }
}
