package org.blindstrand.node.grants;

/**
 * The partner's records, counted against this lab's weekly limit.
 *
 * @param known how many have ever been let in
 * @param thisWeek how many of those came in the last 7 days
 */
public record WeeklyRate(int limit, int known, int thisWeek) {
    /** How many more of the holder's records the querier lets in. It knows them by their places. */
    public int newAmongOffered(int offered) {
        return Math.clamp(offered - known, 0, left());
    }

    /**
     * How many of a query's records the holder counts as new. It cannot tell them apart, and does not take the querier's word. So
     * only as many pass for known as have yet to meet the queried range.
     *
     * @param mostMet the most of the querier's records that any one record of that range has met
     * @throws WeeklyLimitException if the week has no room for the new ones
     */
    public int newAmongQueried(int records, int mostMet) {
        int yetToMeet = Math.max(0, known - mostMet);
        int newcomers = Math.max(0, records - yetToMeet);
        if (newcomers > left()) {
            throw new WeeklyLimitException(yetToMeet + left());
        }
        return newcomers;
    }

    /** How many more the week has room for. */
    public int left() {
        return Math.max(0, limit - thisWeek);
    }
}
