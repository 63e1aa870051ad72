package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Capabilities;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.runs.ProposerClient;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** An offer that matches its invitation, in terms that this node can run. */
public record CheckedOffer(
        Lab proposer,
        Terms terms,
        List<Integer> lengths,
        Invitation invitation,
        @Nullable String card,
        Capabilities capabilities) {
    /** If an acceptance is to follow, the connection is held for it. */
    static CheckedOffer fetch(ProposerClient calls, Invitation invitation, Clock clock, boolean toAccept)
            throws IOException {
        if (!clock.instant().isBefore(invitation.expiresAt())) {
            throw new RefusedException(Refusal.INVITATION_EXPIRED);
        }
        ProposerClient.Talk<CheckedOffer> preview = connection -> check(
                Wire.ask(connection, Request.of(invitation, new Request.Preview()), Reply.Offered.class), invitation);
        return toAccept ? calls.talkAndHold(invitation, preview) : calls.talk(invitation, preview);
    }

    void requireFor(boolean guest) throws RefusedException {
        if (terms.isGuest(Role.RESPONDER) != guest) {
            throw new RefusedException(guest ? Refusal.INVITATION_FOR_NODE : Refusal.INVITATION_FOR_GUEST);
        }
    }

    private static CheckedOffer check(Reply.Offered reply, Invitation invitation) throws RefusedException {
        Offer offer = reply.offer();
        if (!offer.hash().equals(invitation.offerHash())) {
            throw new RefusedException(Refusal.TERMS_CHANGED);
        }
        var proposer = new Lab(offer.name(), invitation.proposer().toString());
        return new CheckedOffer(
                proposer, parse(offer.terms()), offer.lengths(), invitation, reply.card(), reply.capabilities());
    }

    /** This node's copy of the grant. Its id is new, as two accounts of one node may compare with each other. */
    Grant grantFor(UUID owner) {
        return new Grant(
                UUID.randomUUID(),
                owner,
                Role.RESPONDER,
                terms.canonical(),
                lengths,
                null,
                null,
                null,
                invitation.expiresAt(),
                invitation);
    }

    Facts factsWith(ThisLab lab, List<Integer> ownLengths) {
        return new Facts(invitation.comparisonId(), proposer, lab.asLab(), terms.canonical(), lengths, ownLengths);
    }

    /** Terms that this node would write differently may mean something else to it. */
    public static Terms parse(String canonical) throws RefusedException {
        try {
            JsonTree tree = Json.MAPPER.readValue(canonical, JsonTree.class);
            Terms terms = Terms.parse(tree == null ? Map.of() : tree.fields());
            if (!terms.canonical().equals(canonical)) {
                throw new RefusedException(Refusal.TERMS_UNSUPPORTED);
            }
            return terms;
        } catch (JacksonException | InvalidInputException e) {
            throw new RefusedException(Refusal.TERMS_UNSUPPORTED);
        }
    }
}
