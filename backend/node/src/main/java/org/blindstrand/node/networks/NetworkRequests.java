package org.blindstrand.node.networks;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.consent.Offering;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** The answers to the other nodes of a network. The caller's key, which TLS has proved, is all that admits it. */
@Component
public record NetworkRequests(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Memberships memberships,
        Rosters rosters,
        Reporters reporters,
        Pairs pairs,
        AskedQueries asked,
        Offering offering,
        Partners partners) {
    public void answer(Request request, PeerConnection connection) throws IOException {
        Fingerprint caller = connection.peer();
        LabNetwork network = networks.find(request.comparisonId())
                .orElseThrow(() -> new RefusedException(Refusal.MEMBER_NOT_JOINED));
        try {
            partners.requireTrusted(caller.hex());
            switch (request.action()) {
                case Request.Greet greet -> Wire.write(connection, greet(network, caller, greet));
                case Request.FetchPanel fetch -> {
                    listed(network, caller);
                    offering.sendPanel(network.owner(), network.terms(), fetch.id(), connection);
                }
                case Request.Meet meet -> {
                    Pairs.Consented met = meet(network, caller, meet.agreement());
                    if (meet.records() != null && met.pair().isHeldBy(lab.fingerprint())) {
                        members.noteFirstRecords(network.id(), met.other().entry(), meet.records());
                        pairs.letInFirstRecords(met);
                    }
                    Wire.write(connection, new Reply.Ok());
                }
                case Request.QueryNow ask ->
                    Wire.write(connection, asked.answer(meet(network, caller, ask.agreement()), ask.nonce()));
                default -> throw new RefusedException(Refusal.PROTOCOL_ERROR);
            }
        } catch (Problem problem) {
            throw switch (problem.code()) {
                case CONSENT_NEEDED -> new RefusedException(Refusal.MEMBER_NOT_CONSENTED);
                case AGREEMENT_PAUSED, ACCOUNT_DISABLED -> new RefusedException(Refusal.AGREEMENT_PAUSED);
                case AGREEMENT_EXPIRED -> new RefusedException(Refusal.AGREEMENT_EXPIRED);
                default -> Invitations.toPartner(problem);
            };
        }
    }

    /** A roster proves itself, so anybody may bring a later one. That is how a newcomer becomes known while the coordinator is down. */
    private Reply greet(LabNetwork known, Fingerprint caller, Request.Greet greet) throws RefusedException {
        UUID id = known.id();
        if (greet.roster() != null) {
            Roster.Verified brought = Roster.verify(id, greet.roster());
            if (brought.roster().version() < known.version()) {
                throw new RefusedException(Refusal.ROSTER_OUTDATED);
            } else if (brought.roster().version() > known.version()) {
                rosters.adopt(brought);
            }
        } else if (greet.version() > known.version()) {
            return new Reply.Greeted(0, null);
        }
        LabNetwork network = networks.find(id).orElseThrow();
        Optional<NetworkMembers.Removed> removed = members.findRemoved(id, caller.hex());
        if (removed.isPresent() && members.find(id, caller.hex()).isEmpty()) {
            return new Reply.Greeted(removed.get().version(), removed.get().signedRoster());
        } else if (!network.isCoordinatedBy(caller) || greet.leftSince() != null) {
            Member member = listed(network, caller);
            if (!member.hasLeft()
                    && Objects.equals(greet.leftSince(), member.entry().since())) {
                pairs.noteLeft(id, member);
            }
        }
        members.noteReached(id, caller.hex());
        reporters.noteHeard(id, caller, greet.reports());
        reporters.noteCall(network, caller);
        return new Reply.Greeted(
                network.version(),
                greet.version() < network.version() ? networks.signedRoster(id) : null,
                reporters.includeThisLab(id));
    }

    /** Agrees only if this lab has consented to the caller, and then opens their agreement if it is to hold it. */
    private Pairs.Consented meet(LabNetwork network, Fingerprint caller, UUID agreement) throws RefusedException {
        if (listed(network, caller).hasLeft()) {
            // It was restored from before it left, and would take `member-left` to mean this lab.
            throw new RefusedException(Refusal.NOT_ON_ROSTER);
        }
        Optional<Long> since = members.find(network.id(), lab.fingerprint().hex())
                .map(self -> self.entry().since());
        Membership membership = memberships
                .find(network.id())
                .filter(own -> since.equals(Optional.of(own.since())))
                .orElseThrow(() -> new RefusedException(Refusal.MEMBER_NOT_JOINED));
        if (membership.hasEnded()) {
            throw new RefusedException(Refusal.MEMBER_LEFT);
        }
        Pairs.Consented wanted = pairs.with(network, caller.hex());
        if (!wanted.pair().id().equals(agreement)) {
            // One of the two has taken in a roster since they greeted.
            throw new RefusedException(Refusal.PARTNER_BUSY);
        } else if (wanted.pair().isHeldBy(lab.fingerprint())) {
            pairs.hold(wanted);
        }
        members.setRefusal(network.id(), caller.hex(), null);
        return wanted;
    }

    private Member listed(LabNetwork network, Fingerprint caller) throws RefusedException {
        return members.find(network.id(), caller.hex()).orElseThrow(() -> new RefusedException(Refusal.NOT_ON_ROSTER));
    }
}
