package org.blindstrand.engine.compare.run;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Totals;

/** Random shares of known totals, with random noise in the dropped bits and above the share's width. */
final class DealtTotals implements Totals<byte[]> {
    private final List<Total> totals;
    private final long[][] proposers;
    private final long[][] responders;

    /** Each pair has a number for each total. */
    DealtTotals(List<Total> totals, List<long[]> pairs, long seed) {
        this.totals = totals;
        Random random = new Random(seed);
        proposers = new long[totals.size()][pairs.size()];
        responders = new long[totals.size()][pairs.size()];
        for (int total = 0; total < totals.size(); total++) {
            int dropped = totals.get(total).droppedBits();
            for (int pair = 0; pair < pairs.size(); pair++) {
                long noise = random.nextInt(1 << dropped)
                        + (random.nextLong() << totals.get(total).shareBits());
                proposers[total][pair] = random.nextLong();
                responders[total][pair] = (pairs.get(pair)[total] << dropped) + noise - proposers[total][pair];
            }
        }
    }

    Shares of(Role role) {
        long[][] own = role == Role.PROPOSER ? proposers : responders;
        return (total, first, count) -> Arrays.copyOfRange(own[total], first, first + count);
    }

    @Override
    public List<Total> totals() {
        return totals;
    }

    @Override
    public Cost cost() {
        return Cost.NOTHING;
    }

    @Override
    public long sharesHeap() {
        return 0;
    }

    @Override
    public Shares shares(Run run, List<byte[]> own) {
        return of(run.role());
    }
}
