package org.blindstrand.node.networks;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.agreements.AgreementSharing;
import org.blindstrand.node.agreements.NetworkAgreements;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What a lab does with its membership, with an entry in the audit log. */
@Component
record MembershipChanges(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Memberships memberships,
        Pairs pairs,
        Syncs syncs,
        Reporters reporters,
        NetworkAgreements agreements,
        AgreementSharing sharing,
        Partners partners,
        TaskQueue tasks,
        Clock clock) {
    /** To the roster that was read, and to no later one. */
    void consent(UUID id, long version) {
        pairs.change(id, network -> {
            memberships.standing(id);
            LabNetwork.requireVersion(version, network.version());
            partners.requireTrusted(network.coordinator().fingerprint());
            networks.log(network, "consented", "version " + version + "; newcomers " + members.consentToAll(id));
        });
    }

    /** Null leaves a setting as it is. */
    void change(
            UUID id,
            @Nullable Boolean isPaused,
            @Nullable Integer syncEveryHours,
            @Nullable Integer firstRecords,
            @Nullable List<String> columns,
            OwnLimits.Change change) {
        pairs.change(id, network -> {
            Membership before = memberships.standing(id);
            OwnLimits limits = before.limits().with(change);
            Instant expiry = change.expiryOr(before.expiresAt(), clock.instant());
            int first = Objects.requireNonNullElse(firstRecords, before.firstRecords());
            if (!limits.equals(before.limits())
                    || first != before.firstRecords()
                    || !expiry.equals(before.expiresAt())) {
                memberships.setLimits(id, limits, first, expiry);
                networks.log(network, "changed", memberships.standing(id).limitsInWords());
            }
            if (columns != null) {
                shareColumns(network, columns);
            }
            if (isPaused != null && isPaused != (before.state() == Membership.State.PAUSED)) {
                memberships.setState(id, isPaused ? Membership.State.PAUSED : Membership.State.ACTIVE);
                networks.log(network, isPaused ? "paused" : "resumed", "by this lab");
            }
            if (syncEveryHours != null && syncEveryHours != before.schedule().everyHours()) {
                syncs.schedule(
                        id,
                        new Membership.Schedule(
                                syncEveryHours, null, before.schedule().lastQuery()));
                networks.log(
                        network,
                        "changed",
                        syncEveryHours == 0 ? "no schedule" : "a sync every " + syncEveryHours + " hours");
            }
        });
    }

    void setReporting(UUID id, boolean reports) {
        pairs.change(id, network -> {
            memberships.standing(id);
            if (reporters.choose(network, reports)) {
                tellAll(network);
            }
        });
    }

    /** Call it with the network locked. Null shares none. */
    void shareColumns(LabNetwork network, @Nullable List<String> asked) {
        List<String> columns =
                ColumnChoices.checked(asked, memberships.standing(network.id()).terms());
        if (sharing.chooseIn(network.id(), columns)) {
            networks.log(network, "changed", ColumnChoices.inWords(columns));
        }
    }

    /** Ends the node's own pause for many links. */
    void resume(UUID id, Fingerprint member) {
        pairs.change(id, network -> {
            if (members.find(id, member.hex()).isEmpty()) {
                throw Problem.notFound("member");
            }
            Pairs.Consented consented = pairs.with(network, member.hex());
            consented.membership().requireOpen(clock.instant());
            agreements.find(consented.pair().id()).ifPresent(agreement -> agreements.resume(agreement.id()));
        });
    }

    void leave(UUID id) {
        pairs.change(id, network -> {
            memberships.standing(id);
            memberships.setState(id, Membership.State.LEFT);
            members.of(id).stream()
                    .filter(member -> member.is(lab.fingerprint()))
                    .forEach(self -> members.markAsLeft(id, self.entry()));
            reporters.choose(network, false);
            networks.log(network, "left", "by this lab");
            tellAll(network);
        });
    }

    private void tellAll(LabNetwork network) {
        UUID id = network.id();
        Stream.concat(
                        Stream.of(network.coordinator().fingerprint()),
                        members.of(id).stream().filter(Member::isConsented).map(Member::key))
                .filter(key -> !key.equals(lab.fingerprint().hex()))
                .forEach(key -> tasks.add(RosterNews.TASK, RosterNews.Errand.TELL.key(id, key)));
    }
}
