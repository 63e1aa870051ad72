package org.blindstrand.node.webhooks;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.agreements.Agreements;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Results;
import org.blindstrand.node.comparisons.Summary;
import org.blindstrand.node.inbox.Inbox;
import org.blindstrand.node.queries.Links;
import org.springframework.stereotype.Component;

/** What an event says: ids, states, counts and clusters' names. It holds no name of a record, no value and no invitation. */
@Component
record EventData(
        Comparisons comparisons, Agreements agreements, Links links, Results results, Inbox inbox, ClusterNews news) {
    /** Empty if there is nothing to tell this account. */
    Optional<Map<String, Object>> of(Account owner, EventType type, UUID subject) {
        return switch (type) {
            case COMPARISON_ENDED ->
                comparisons
                        .summary(subject)
                        .map(summary -> about(summary, "state", summary.state().code()));
            case LINKS_FOUND ->
                comparisons
                        .summary(subject)
                        .flatMap(summary -> Optional.of(countLinks(summary))
                                .filter(count -> count > 0)
                                .map(count -> about(summary, "links", count)));
            case CLUSTERS_CHANGED -> news.find(subject);
            case INVITATION_WAITING ->
                inbox.of(owner).stream()
                        .filter(item -> item.id().equals(subject))
                        .findFirst()
                        .map(item -> Map.of(
                                "inboxId",
                                subject,
                                "partnerFingerprint",
                                item.sender().fingerprint(),
                                "isAgreement",
                                item.isAgreement()));
            case PAUSED_FOR_LINKS -> Optional.of(Map.of("agreementId", subject));
            case LIMIT_NEAR ->
                agreements
                        .find(subject)
                        .map(agreement -> Map.of(
                                "agreementId",
                                subject,
                                "spentBits",
                                agreements.budget(agreement).spent(),
                                "limitBits",
                                agreements.budget(agreement).limit()));
        };
    }

    /** Under an agreement, a pair that was found before does not count. */
    private long countLinks(Summary summary) {
        if (!summary.terms().hasThreshold()) {
            return 0;
        }
        return Optional.ofNullable(summary.agreement())
                .flatMap(agreements::find)
                .map(agreement -> (long) links.countFoundBy(agreement.grant(), summary.id()))
                .or(() -> results.of(summary.id()).map(result -> result.links().count()))
                .orElse(0L);
    }

    private static Map<String, Object> about(Summary summary, String name, Object value) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("comparisonId", summary.id());
        Optional.ofNullable(summary.agreement()).ifPresent(id -> data.put("agreementId", id));
        data.put(name, value);
        return data;
    }
}
