package org.blindstrand.node.networks;

import java.io.IOException;
import java.util.UUID;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.runs.ProposerClient;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** Calls the other nodes of a network. */
@Component
record MemberClient(
        ProposerClient client,
        LabNetworks networks,
        Memberships memberships,
        NetworkMembers members,
        Rosters rosters,
        Reporters reporters,
        Partners partners) {
    /** For a node that has not joined yet. */
    Roster.Verified fetchRoster(Invitation invitation) throws IOException {
        String roster = client.ask(invitation, new Request.Greet(0, null, null), Reply.Greeted.class)
                .roster();
        if (roster == null) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        return Roster.verify(invitation.comparisonId(), roster);
    }

    /** Afterwards both nodes have the later of their two rosters. A roster travels only if they differ. */
    void greet(Invitation node) throws IOException {
        UUID id = node.comparisonId();
        partners.requireTrusted(node.proposer().hex());
        LabNetwork network = networks.find(id).orElseThrow();
        long own = network.version();
        boolean reports = reporters.includeThisLab(id);
        Long left = memberships
                .find(id)
                .filter(found -> found.state() == Membership.State.LEFT)
                .map(Membership::since)
                .orElse(null);
        Reply.Greeted theirs = client.ask(node, new Request.Greet(own, null, left, reports), Reply.Greeted.class);
        members.noteReached(id, node.proposer().hex());
        if (theirs.roster() != null) {
            rosters.adopt(Roster.verify(id, theirs.roster()));
        } else if (theirs.version() < own) {
            theirs = client.ask(
                    node, new Request.Greet(own, networks.signedRoster(id), left, reports), Reply.Greeted.class);
        }
        reporters.noteHeard(id, node.proposer(), theirs.reports());
        reporters.noteTold(network, node.proposer(), reports);
    }

    /** Shows a key the roster that has dropped it, and no later one. */
    void dismiss(UUID network, Fingerprint key, NetworkMembers.Removed removed) throws IOException {
        client.ask(
                Invitation.toNetwork(removed.url(), network, key),
                new Request.Greet(removed.version(), removed.signedRoster(), null),
                Reply.Greeted.class);
    }

    Reply ask(Invitation node, Request.Action action) throws IOException {
        return client.ask(node, action, Reply.class);
    }

    static Invitation nodeOf(LabNetwork network, Member member) {
        return Invitation.toNetwork(member.entry().url(), network.id(), new Fingerprint(member.key()));
    }

    /** Turns a failed call into a {@link Problem}, in words that fit a network, where nobody is a proposer or a holder. */
    static <T> T explain(String whom, Invitation node, Invitations.Use<T> call) {
        try {
            return Invitations.use(node, call);
        } catch (Problem problem) {
            String detail = switch (problem.code()) {
                case PEER_UNREACHABLE -> "This node could not talk to %s at %s. This node's log says why.";
                case WRONG_FINGERPRINT -> "The node at %2$s does not hold the key of %1$s.";
                case PARTNER_BUSY -> "The node of %s cannot take this now.";
                case PARTNER_CANNOT_RUN ->
                    "The node of %s cannot compare with this one. Ask that lab, whose node says why.";
                case TERMS_CHANGED ->
                    "The node of %s has other terms. Without a panel, all members' records need the same length or loci.";
                default -> throw problem;
            };
            throw new Problem(problem.code(), detail.formatted(whom, node.address()));
        }
    }
}
