package org.blindstrand.node.networks;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.agreements.MemberRecords;
import org.blindstrand.node.agreements.NetworkSide;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.consent.Expectation;
import org.blindstrand.node.consent.Expectations;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.consent.Offers;
import org.blindstrand.node.consent.ProposedTerms;
import org.blindstrand.node.consent.Screening;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads a network from its coordinator, and joins it. */
@Component
record NetworkJoining(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Memberships memberships,
        Rosters rosters,
        Pairs pairs,
        Syncs syncs,
        Reporters reporters,
        MemberClient client,
        NetworkTerms terms,
        ProposedTerms proposed,
        Expectations expectations,
        Offers offers,
        Partners partners,
        Datasets datasets,
        Planner planner,
        Screening screening,
        MemberRecords records,
        MembershipChanges changes,
        TransactionTemplate transaction,
        Clock clock) {
    private static final Duration USUAL_TIME = Duration.ofDays(365);

    /**
     * What joining would mean.
     *
     * @param terms with what they leave to the records, if a dataset was named
     */
    record Preview(
            Roster.Verified signed, Terms terms, @Nullable OwnRecords own, List<Finding> findings) {
        Lab coordinator() {
            return new Lab(
                    signed.roster().coordinatorName(), signed.coordinator().hex());
        }
    }

    /** What a lab decides alone. */
    record Choices(
            @Nullable Boolean shareLinkedNames,
            @Nullable List<String> shareColumns,
            OwnLimits.Change limits,
            @Nullable Integer namedFirstRecords,
            Acknowledged acknowledged,
            int syncEveryHours,
            boolean reportClusters) {
        /** That adds a fifth to what a member can bring in a year. */
        private static final long WEEKS_AT_FIRST = 10;

        OwnLimits ownLimits() {
            return OwnLimits.usual(acknowledged).with(limits);
        }

        int firstRecords() {
            return Objects.requireNonNullElse(
                    namedFirstRecords, Math.clamp(WEEKS_AT_FIRST * ownLimits().recordsPerWeek(), 0, Integer.MAX_VALUE));
        }
    }

    /** Refuses what this node would never run. It brings the terms' panels, and joins nothing. */
    Preview read(UUID owner, String pasted, @Nullable UUID dataset, Expectation expected, Choices choices) {
        Invitation invitation = Invitations.parseAny(pasted);
        expected.requirePartner(invitation);
        if (expected.maxRecords() != null) {
            throw Problem.invalidField(
                    "expect.maxRecords",
                    "A network shows no records at consent. Set `partnerFirstRecords` to bound them.");
        } else if (dataset != null) {
            datasets.requireOwned(owner, dataset);
        }
        partners.requireTrusted(invitation.proposer().hex());
        if (!invitation.isToNetwork()) {
            // Only its node knows its kind, and refuses a preview of an agreement as such.
            Invitations.use(
                    invitation, _ -> Wire.as(Reply.Offered.class, client.ask(invitation, new Request.Preview())));
            throw new Problem(
                    ErrorCode.INVITATION_FOR_COMPARISON,
                    "This invitation is to one comparison, and not to a network. Answer it as such.");
        }
        Preview signed = MemberClient.explain("the coordinator", invitation, _ -> fetch(owner, invitation));
        Terms agreed = dataset == null ? signed.terms() : proposed.completedBy(owner, signed.terms(), dataset);
        expectations.requireTerms(
                expected, owner, agreed, () -> lengthOfFirst(owner, dataset), ProposedTerms.Use.AGREEMENT);
        OwnRecords own = dataset == null ? null : planner.inspect(owner, dataset, null, agreed, Role.PROPOSER);
        List<Finding> found = new ArrayList<>(terms.findingsOn(owner, agreed, own));
        found.addAll(notes(choices));
        if (choices.reportClusters()) {
            found.add(Reporters.NOTE);
        }
        return new Preview(signed.signed(), agreed, own, found);
    }

    UUID join(UUID owner, Preview preview, @Nullable Long version, Choices choices) {
        OwnRecords own = Objects.requireNonNull(preview.own());
        Roster.Verified signed = preview.signed();
        UUID id = signed.id();
        LabNetwork.requireVersion(version, signed.roster().version());
        screening.likely(preview.terms(), own.lengths());
        List<Finding> found =
                new ArrayList<>(choices.acknowledged().require(terms.findingsOn(owner, preview.terms(), own)));
        // Those name records. They stay with the collection, where a withdrawal erases them, and each sync shows them.
        found.removeAll(own.findings());
        var membership = new Membership(
                signed.roster().entryOf(lab.fingerprint()).orElseThrow().since(),
                own.datasetId(),
                preview.terms(),
                NameSharing.of(null, choices.shareLinkedNames(), preview.terms()),
                choices.ownLimits(),
                choices.firstRecords(),
                choices.limits().expiryOr(clock.instant().plus(USUAL_TIME), clock.instant()),
                Membership.State.ACTIVE,
                new Membership.Schedule(choices.syncEveryHours(), null, null),
                found);
        NetworkSide side = transaction.execute(_ -> {
            networks.add(owner, signed);
            rosters.store(networks.lock(id), signed);
            LabNetwork network = networks.lock(id);
            requireUnjoined(owner, network, membership);
            // A later roster may have come meanwhile, or the coordinator may have sent an old one.
            LabNetwork.requireVersion(signed.roster().version(), network.version());
            datasets.preventDeletion(own.datasetId());
            memberships.add(id, membership);
            members.forgetMeetings(id);
            members.consentToAll(id);
            reporters.choose(network, choices.reportClusters());
            changes.shareColumns(network, choices.shareColumns());
            records.add(membership.sideIn(network), own);
            syncs.schedule(id, membership.schedule());
            networks.log(
                    network,
                    "joined",
                    membership.limitsInWords() + "; dataset " + own.datasetId() + "; terms " + preview.terms());
            return membership.sideIn(network);
        });
        // This ends the agreements of an earlier membership.
        pairs.change(id, _ -> {});
        records.check(side);
        return id;
    }

    private Preview fetch(UUID owner, Invitation invitation) throws IOException {
        UUID id = invitation.comparisonId();
        Roster.Verified signed = invitation.proposer().equals(lab.fingerprint())
                ? Roster.verify(
                        id, networks.signedRoster(networks.get(owner, id).id()))
                : client.fetchRoster(invitation);
        if (!signed.coordinator().equals(invitation.proposer())) {
            // A member could otherwise pass for the coordinator, whose key is the one that a lab checks.
            throw new RefusedException(Refusal.ROSTER_INVALID);
        } else if (signed.roster().entryOf(lab.fingerprint()).isEmpty()) {
            throw new RefusedException(Refusal.NOT_ON_ROSTER);
        }
        var preview = new Preview(signed, terms.read(signed.roster()), null, List.of());
        if (!signed.coordinator().equals(lab.fingerprint())) {
            partners.notePreview(owner, preview.coordinator());
        }
        offers.fetchPanels(owner, preview.coordinator(), invitation, preview.terms());
        return preview;
    }

    private void requireUnjoined(UUID owner, LabNetwork network, Membership wanted) {
        Membership earlier = memberships.find(network.id()).orElse(null);
        if (!network.owner().equals(owner)) {
            throw new Problem(ErrorCode.INVITATION_USED, "Another account of this node has joined that network.");
        } else if (earlier != null && earlier.since() == wanted.since()) {
            throw new Problem(
                    ErrorCode.INVITATION_USED,
                    earlier.hasEnded()
                            ? "Your lab's membership has ended. To join again, ask the coordinator to remove your lab and then add it."
                            : "This node has joined that network already.");
        }
    }

    private int lengthOfFirst(UUID owner, @Nullable UUID dataset) {
        if (dataset == null) {
            throw Problem.invalidField(
                    "datasetId", "Terms without a panel can be held to an expectation only with a dataset.");
        }
        return datasets.lengthOfFirst(owner, dataset, null);
    }

    private static List<Finding> notes(Choices choices) {
        int syncEveryHours = choices.syncEveryHours();
        return List.of(
                Finding.note(
                        "syncs-by-itself",
                        "syncEveryHours",
                        (syncEveryHours == 0
                                        ? "Your node will not sync by itself."
                                        : "Your node will sync by itself every "
                                                + (syncEveryHours == 1 ? "hour." : syncEveryHours + " hours."))
                                + " Any other member's sync also compares that member's records with yours."),
                Finding.note(
                        "limits-for-each-member",
                        "partnerRecordsPerWeek",
                        String.format(
                                Locale.ROOT,
                                "Each member may start with up to %,d records, and then bring %,d a week. Your limits hold for each member"
                                        + " apart, and members may pool what they learn.",
                                choices.firstRecords(),
                                choices.ownLimits().recordsPerWeek())));
    }
}
