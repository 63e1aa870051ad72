package org.blindstrand.node.networks;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.agreements.NetworkAgreements;
import org.blindstrand.node.agreements.NetworkSide;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Opens this lab's agreements with the other members, and keeps them as the roster and the membership have them. */
@Component
record Pairs(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Memberships memberships,
        NetworkAgreements agreements,
        Owners owners,
        TaskQueue tasks,
        ApplicationEventPublisher events,
        TransactionTemplate transaction,
        Clock clock)
        implements BackgroundTask {
    private static final String TASK = "update-pairs";

    /** A pair that this lab has consented to. */
    record Consented(LabNetwork network, Membership membership, Member other, MemberPair pair) {
        Invitation invitation() {
            return pair.invitation(network, membership.terms());
        }
    }

    /** Throws a {@link Problem} unless both labs are members, and this one has consented to the other. */
    Consented with(LabNetwork network, String key) {
        Membership membership = memberships.standing(network.id());
        Member other = members.find(network.id(), key)
                .filter(member -> !member.is(lab.fingerprint()))
                .orElseThrow(() -> new Problem(ErrorCode.MEMBER_LEFT, "The coordinator has removed this member."));
        Member self = members.find(network.id(), lab.fingerprint().hex()).orElseThrow(Refusal.NOT_ON_ROSTER::problem);
        if (other.hasLeft()) {
            throw Refusal.MEMBER_LEFT.problem();
        } else if (!other.isConsented()) {
            throw new Problem(
                    ErrorCode.CONSENT_NEEDED,
                    "This member or its key is new on the roster. It meets your records once your lab has consented.");
        }
        return new Consented(network, membership, other, MemberPair.of(network, self.entry(), other.entry()));
    }

    /** Stores the pair's agreement if there is none yet. The lock keeps a removal or a pause from missing it. */
    void open(Consented wanted, BiConsumer<NetworkSide, Invitation> store) {
        transaction.executeWithoutResult(_ -> {
            Consented now =
                    with(networks.lock(wanted.network().id()), wanted.other().key());
            if (!now.pair().id().equals(wanted.pair().id())) {
                throw new Problem(ErrorCode.NODE_BUSY, "The roster has just changed.");
            } else if (agreements.find(now.pair().id()).isPresent()) {
                return;
            } else if (owners.ifEnabled(now.network().owner()).isEmpty()) {
                throw new Problem(ErrorCode.ACCOUNT_DISABLED, "The account that has joined the network is disabled.");
            }
            now.membership().requireOpen(clock.instant());
            store.accept(now.membership().sideIn(now.network()), now.invitation());
        });
    }

    /** Opens the holder's side. */
    void hold(Consented wanted) {
        open(
                wanted,
                (side, invitation) ->
                        agreements.hold(side, invitation, wanted.other().entry().lab()));
    }

    /** Lets in the records that the member had at the first meeting, as far as this lab allows. Call it once the agreement is open. */
    void letInFirstRecords(Consented wanted) {
        Consented now = with(wanted.network(), wanted.other().key());
        Integer stated = now.other().firstRecords();
        if (stated != null) {
            agreements.letIn(
                    wanted.pair().id(), Math.min(stated, now.membership().firstRecords()));
        }
    }

    /**
     * Makes a change with the network locked, and has the agreements follow it before it returns. They follow after the commit, since
     * that stops running comparisons. The task covers a node that stops in between.
     */
    void change(UUID id, Consumer<LabNetwork> change) {
        transaction.executeWithoutResult(_ -> {
            change.accept(networks.lock(id));
            events.publishEvent(new NetworkChanged(id));
            tasks.add(TASK, id + "/" + UUID.randomUUID(), Duration.ofSeconds(5));
        });
        update(id);
    }

    void noteLeft(UUID id, Member member) {
        change(id, network -> {
            if (members.markAsLeft(id, member.entry())) {
                members.setReportsClusters(id, member.key(), false);
                members.setReported(id, member.key(), false);
                networks.log(network, "member-left", member.key());
            }
        });
    }

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        update(UUID.fromString(key.substring(0, key.indexOf('/'))));
        return true;
    }

    /** It goes again if the membership has changed meanwhile, so that of two updates at once the older cannot have the last word. */
    private void update(UUID id) {
        Optional<Membership> followed;
        do {
            followed = memberships.find(id);
            agreements.in(id).forEach(agreement -> update(id, agreement));
        } while (!followed.equals(memberships.find(id)));
    }

    private void update(UUID id, NetworkAgreements.Status agreement) {
        Consented wanted;
        try {
            wanted = with(networks.find(id).orElseThrow(), agreement.partnerFingerprint());
        } catch (Problem _) {
            agreements.end(agreement.id());
            return;
        }
        if (agreement.isRevoked() || !wanted.pair().id().equals(agreement.id())) {
            agreements.end(agreement.id());
        } else {
            agreements.follow(
                    wanted.membership().sideIn(wanted.network()),
                    wanted.invitation(),
                    wanted.other().entry().lab(),
                    wanted.membership().state() == Membership.State.PAUSED);
        }
    }
}
