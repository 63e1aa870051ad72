package org.blindstrand.node.consent;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Capabilities;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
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
    void requireFor(boolean guest) throws RefusedException {
        if (terms.isGuest(Role.RESPONDER) != guest) {
            throw new RefusedException(guest ? Refusal.INVITATION_FOR_NODE : Refusal.INVITATION_FOR_GUEST);
        }
    }

    static CheckedOffer of(Reply.Offered reply, Invitation invitation) throws RefusedException {
        Offer offer = reply.offer();
        if (!offer.hash().equals(invitation.offerHash())) {
            throw new RefusedException(Refusal.TERMS_CHANGED);
        }
        var proposer = new Lab(offer.name(), invitation.proposer().toString());
        return new CheckedOffer(
                proposer, parse(offer.terms()), offer.lengths(), invitation, reply.card(), reply.capabilities());
    }

    /** This node's copy of the grant. Its id is new, as two accounts of one node may compare with each other. */
    public Grant grantFor(UUID owner, OwnLimits limits, Grant.Uses uses, Instant expiresAt) {
        return new Grant(
                UUID.randomUUID(),
                owner,
                Role.RESPONDER,
                new Grant.Key(proposer.fingerprint()),
                terms.canonical(),
                new Grant.Elsewhere(uses == Grant.Uses.ONE ? lengths : List.of()),
                limits,
                uses,
                expiresAt,
                Grant.Stops.NONE,
                invitation);
    }

    /** With only the records of a query's block. */
    public CheckedOffer in(Block block) {
        return new CheckedOffer(
                proposer, terms, lengths.subList(block.from(), block.to()), invitation, card, capabilities);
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
