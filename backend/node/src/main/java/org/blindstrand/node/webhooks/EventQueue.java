package org.blindstrand.node.webhooks;

import java.util.List;
import org.blindstrand.node.agreements.LimitIsNear;
import org.blindstrand.node.agreements.PausedForLinks;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.clusters.ClustersChanged;
import org.blindstrand.node.comparisons.ComparisonEnded;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.inbox.Inbox;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Queues a post for each webhook that wants an event, in the event's own transaction. So none is lost, and none tells of what was rolled back. */
@Component
record EventQueue(Webhooks webhooks, ClusterNews news, TaskQueue tasks) {

    @EventListener
    void add(ComparisonEnded ended) {
        List<Webhook> owners = webhooks.of(ended.owner());
        add(owners, EventType.COMPARISON_ENDED, ended.id().toString());
        if (ended.state() == ComparisonState.SUCCEEDED) {
            add(owners, EventType.LINKS_FOUND, ended.id().toString());
        }
    }

    @EventListener
    void add(ClustersChanged changed) {
        for (Webhook webhook : webhooks.of(changed.scope().owner())) {
            if (webhook.events().contains(EventType.CLUSTERS_CHANGED.code)) {
                add(
                        List.of(webhook),
                        EventType.CLUSTERS_CHANGED,
                        news.keep(webhook.id(), changed).toString());
            }
        }
    }

    @EventListener
    void add(Inbox.Received received) {
        add(
                webhooks.wanting(EventType.INVITATION_WAITING),
                EventType.INVITATION_WAITING,
                received.id().toString());
    }

    @EventListener
    void add(PausedForLinks paused) {
        add(
                webhooks.of(paused.owner()),
                EventType.PAUSED_FOR_LINKS,
                paused.agreement() + "/" + paused.at().toEpochMilli());
    }

    /** The key holds the limit, so that reaching a raised limit gives another event. */
    @EventListener
    void add(LimitIsNear near) {
        add(webhooks.of(near.owner()), EventType.LIMIT_NEAR, near.agreement() + "/" + near.limitBits());
    }

    private void add(List<Webhook> some, EventType type, String subject) {
        some.stream()
                .filter(webhook -> webhook.events().contains(type.code))
                .forEach(webhook -> tasks.add(WebhookPosts.TASK, webhook.id() + "/" + type.code + "/" + subject));
    }
}
