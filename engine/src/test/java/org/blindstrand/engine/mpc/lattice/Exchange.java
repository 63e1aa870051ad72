package org.blindstrand.engine.mpc.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.PATIENCE;

import java.io.IOException;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Totals.Shares;
import org.blindstrand.engine.mpc.run.Totals.Total;

/** A seeded run of both parties, which sent exactly the planned bytes. */
record Exchange(LatticeSums<?> sums, Map<Role, byte[]> sent, Map<Role, Shares> shares) {
    static <R> Exchange of(LatticeSums<R> sums, List<R> rows, List<R> columns, int seed) throws IOException {
        Map<Role, Shares> shares = new ConcurrentHashMap<>();
        Map<Role, byte[]> sent = Views.sent((role, channel) -> {
            try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
                var run = new Run(role, link, random(role, seed), Signatures.NONE, new byte[1], _ -> {});
                shares.put(role, sums.shares(run, role == Role.PROPOSER ? rows : columns));
            }
        });
        assertThat((long) sent.get(Role.PROPOSER).length).isEqualTo(sums.cost().fromProposer());
        assertThat((long) sent.get(Role.RESPONDER).length).isEqualTo(sums.cost().fromResponder());
        return new Exchange(sums, sent, shares);
    }

    static SecureRandom random(Role role, int seed) {
        try {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(2L * seed + (role == Role.PROPOSER ? 1 : 2));
            return random;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** What the circuit makes of the two shares. */
    long total(int total, int pair) {
        long sum = shares.values().stream()
                .mapToLong(own -> own.of(total, pair, 1)[0])
                .sum();
        Total described = sums.totals().get(total);
        return (sum & ((1L << described.shareBits()) - 1)) >> described.droppedBits();
    }
}
