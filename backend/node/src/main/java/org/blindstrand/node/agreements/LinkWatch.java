package org.blindstrand.node.agreements;

import java.time.Duration;
import java.util.BitSet;
import java.util.Locale;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.comparisons.ComparisonEnded;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.queries.LinkGains;
import org.blindstrand.node.web.PlainText;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Pauses an agreement when one record gains very many links from the partner, as it does when that probes it with invented records.
 * It looks only where both labs are due the links. So neither the pause nor the time of looking tells the partner anything new.
 */
@Component
record LinkWatch(
        Agreements agreements,
        LinkGains gains,
        Records records,
        AgreementChanges changes,
        Comparisons comparisons,
        TaskQueue tasks)
        implements BackgroundTask {
    static final String CODE = "many-links";
    private static final String TASK = "watch-links";

    /** Returns the agreement as it then stands. Call it before each query, which the background work may not have caught up with. */
    Agreement check(UUID id) {
        Agreement agreement = agreements.find(id).orElseThrow();
        Grant grant = agreement.grant();
        if (!isWatched(grant.terms()) || grant.stops().isPaused() || grant.isRevoked()) {
            return agreement;
        }
        gains.most(grant, agreements.linksCountedFrom(id))
                .filter(most -> most.links() > grant.limits().pauseAtLinks())
                .ifPresent(most -> changes.pauseFor(
                        grant,
                        Finding.warning(
                                CODE,
                                "pauseAtLinks",
                                String.format(
                                        Locale.ROOT,
                                        "Your node has paused comparisons with this partner, because your %s has gained %,d links from it. A large outbreak"
                                                + " can do that, and so can a partner who invents isolates to work the record out. Look at the links before you resume.",
                                        nameOf(most),
                                        most.links()))));
        return agreements.find(id).orElseThrow();
    }

    @EventListener
    void remember(ComparisonEnded ended) {
        if (ended.state() == ComparisonState.SUCCEEDED) {
            comparisons
                    .summary(ended.id())
                    .filter(summary -> summary.agreement() != null && isWatched(summary.terms()))
                    .ifPresent(summary -> tasks.add(TASK, summary.agreement() + "/" + ended.id()));
        }
    }

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        check(UUID.fromString(key.substring(0, key.indexOf('/'))));
        return true;
    }

    private String nameOf(LinkGains.Most most) {
        var number = new BitSet();
        number.set(most.record());
        String name = records.names(most.dataset(), number).getOrDefault(most.record(), "withdrawn");
        return "record " + (most.record() + 1) + " (" + PlainText.printable(name) + ")";
    }

    private static boolean isWatched(Terms terms) {
        return terms.hasThreshold() && terms.isDue(Role.PROPOSER) && terms.isDue(Role.RESPONDER);
    }
}
