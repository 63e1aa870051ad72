package org.blindstrand.node.clusters;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.blindstrand.node.agreements.Agreements;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.comparisons.ComparisonDeleted;
import org.blindstrand.node.comparisons.ComparisonEnded;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.LinksRevised;
import org.blindstrand.node.web.Problem;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Brings a dataset's clusters up to date in the background, so that their history has the right times, webhooks hear of it, and a
 * withdrawn record leaves what is stored. A listener only queues the work, whatever the result, since a partner may be waiting for it.
 */
@Component
class ClusterUpdates implements BackgroundTask {
    private static final String TASK = "update-clusters";
    private static final String ERASING = "erasing";

    /** So the parts of one sync make one step of the history. */
    private static final Duration DELAY = Duration.ofSeconds(3);

    /** A comparison may wait for its partner for hours. */
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(30);

    /** The datasets that a thread is at. A second would only wait for it, and be lost to other work. */
    private final Set<UUID> busy = ConcurrentHashMap.newKeySet();

    private final TaskQueue tasks;
    private final Clusters clusters;
    private final ClusterScopes scopes;
    private final StoredNames stored;
    private final Agreements agreements;
    private final AgreementUses uses;
    private final Comparisons comparisons;
    private final Records records;
    private final ApplicationEventPublisher events;

    ClusterUpdates(
            TaskQueue tasks,
            Clusters clusters,
            ClusterScopes scopes,
            StoredNames stored,
            Agreements agreements,
            AgreementUses uses,
            Comparisons comparisons,
            Records records,
            ApplicationEventPublisher events) {
        this.tasks = tasks;
        this.clusters = clusters;
        this.scopes = scopes;
        this.stored = stored;
        this.agreements = agreements;
        this.uses = uses;
        this.comparisons = comparisons;
        this.records = records;
        this.events = events;
    }

    @EventListener
    void follow(ComparisonEnded ended) {
        if (ended.state() == ComparisonState.SUCCEEDED) {
            uses.find(ended.id()).ifPresent(use -> queue(use.dataset(), false));
        }
    }

    @EventListener
    void follow(ComparisonDeleted deleted) {
        stored.delete(ClusterScope.Kind.COMPARISON, deleted.id());
        uses.find(deleted.id()).ifPresent(use -> queue(use.dataset(), false));
    }

    @EventListener
    void follow(LinksRevised revised) {
        queue(revised.dataset(), true);
    }

    @EventListener
    void follow(Datasets.Appended appended) {
        queue(appended.id(), false);
    }

    @EventListener
    void follow(Datasets.CoverageDeclared declared) {
        queue(declared.id(), false);
    }

    @EventListener
    void follow(Datasets.Withdrawn withdrawn) {
        queue(withdrawn.dataset(), true);
    }

    @EventListener
    void follow(Datasets.Deleting deleting) {
        stored.deleteThoseOnlyOf(deleting.id());
        queue(deleting.id(), true);
    }

    @Override
    public String name() {
        return TASK;
    }

    /** It waits for the dataset's comparisons, so that it takes no processor from a run that a partner can time. */
    @Override
    public boolean run(String key, Duration age) {
        UUID dataset = UUID.fromString(key.substring(0, key.indexOf('/')));
        if ((comparisons.isRunningWith(dataset) && age.compareTo(LONGEST_WAIT) < 0) || !busy.add(dataset)) {
            return false;
        }
        try {
            boolean isDone = true;
            for (ClusterScope scope : scopesOf(dataset, key.endsWith(ERASING))) {
                isDone &= update(scope);
            }
            return isDone;
        } finally {
            busy.remove(dataset);
        }
    }

    /** Each change has its own key, as the queue would drop one whose key is being worked on. */
    private void queue(UUID dataset, boolean isErasing) {
        tasks.add(TASK, dataset + "/" + UUID.randomUUID() + (isErasing ? "/" + ERASING : ""), DELAY);
    }

    /** Those of its networks and agreements, and those that someone has looked at. A comparison's can only lose members. */
    private Set<ClusterScope> scopesOf(UUID dataset, boolean isErasing) {
        Set<ClusterScope> found = new LinkedHashSet<>();
        if (records.exists(dataset)) {
            uses.agreementsOn(dataset).stream()
                    .flatMap(id -> agreements.find(id).stream())
                    .filter(agreement -> !agreement.grant().isRevoked())
                    .forEach(agreement -> found.add(ClusterScope.of(agreement)));
        }
        stored.scopesWith(dataset).stream()
                .filter(scope -> isErasing || scope.kind() != ClusterScope.Kind.COMPARISON)
                .forEach(found::add);
        return found;
    }

    /** Returns false if it is to be tried again. */
    private boolean update(ClusterScope scope) {
        ClusterInput input;
        try {
            input = scopes.open(scope);
        } catch (Problem _) {
            clusters.forget(scope);
            return true;
        }
        events.publishEvent(new ScopeTouched(scope));
        try {
            clusters.refresh(input);
            return true;
        } catch (Problem _) {
            return false;
        }
    }
}
