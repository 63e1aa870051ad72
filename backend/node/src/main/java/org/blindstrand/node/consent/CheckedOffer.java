package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.comparisons.Comparison;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.runs.Calls;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** An offer that matches its invitation, in terms that this node can run. */
record CheckedOffer(
        LabDto proposer,
        Terms terms,
        List<Integer> lengths,
        Invitation invitation,
        @Nullable String card,
        Suite suite) {
    static CheckedOffer fetch(Calls calls, Invitation invitation) throws IOException {
        if (!Instant.now().isBefore(invitation.expiresAt())) {
            throw new RefusedException(Refusal.INVITATION_EXPIRED);
        }
        return calls.first(invitation, connection -> switch (Wire.ask(
                connection, Request.of(invitation, new Request.Preview()), Reply.class)) {
            case Reply.Offered offered -> check(offered, invitation, connection.suite());
            case Reply.TooOld(String term) ->
                throw new Problem(ErrorCode.NODE_TOO_OLD, "This node must be upgraded, for `" + term + "`.");
            case Reply.Refused(Refusal code) -> throw new RefusedException(code);
            default -> throw new RefusedException(Refusal.PROTOCOL_ERROR);
        });
    }

    /** A cheat can claim to be old, so an old suite is never taken for terms that it runs unsafely. */
    void requireSafeSuite() {
        suite.refusedTerm(terms).ifPresent(term -> {
            throw new Problem(
                    ErrorCode.PARTNER_TOO_OLD,
                    "The other lab must upgrade its node, for `" + term + "`. Its release does not run that safely.");
        });
    }

    private static CheckedOffer check(Reply.Offered reply, Invitation invitation, Suite suite) throws RefusedException {
        Offer offer = reply.offer();
        if (!offer.hash().equals(invitation.offerHash())) {
            throw new RefusedException(Refusal.TERMS_CHANGED);
        }
        var proposer = new LabDto(offer.name(), invitation.proposer().toString());
        return new CheckedOffer(proposer, parse(offer.terms()), offer.lengths(), invitation, reply.card(), suite);
    }

    Comparison answeredBy(UUID owner, @Nullable OwnRecords own, boolean shareNames) {
        return new Comparison(UUID.randomUUID(), owner, Role.RESPONDER, terms, own, shareNames, lengths, invitation);
    }

    Facts factsWith(ThisLab lab, List<Integer> ownLengths) {
        return new Facts(
                invitation.comparisonId(),
                proposer,
                new LabDto(lab.name(), lab.fingerprint().toString()),
                terms.canonical(),
                lengths,
                ownLengths);
    }

    /** Terms that this node would write differently may mean something else to it. */
    private static Terms parse(String canonical) throws RefusedException {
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
