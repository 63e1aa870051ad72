package org.blindstrand.node.inbox;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.link.AddressRefusedException;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.link.OldPartnerException;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.link.WrongKeyException;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Takes an invitation to the node that it is addressed to. That node must prove its key before it gets the secret. */
@Component
record Deliveries(Grants grants, Partners partners, PeerDialer dialer) {
    private static final Logger log = LoggerFactory.getLogger(Deliveries.class);

    /** @param given null for where this node last reached the partner */
    void deliver(UUID owner, Invitation invitation, @Nullable URI given) {
        Grant grant = grants.find(invitation.comparisonId())
                .filter(found -> found.owner().equals(owner) && found.role() == Role.PROPOSER)
                .orElseThrow(() -> Problem.notFound("invitation of yours"));
        String partner = grant.key()
                .filter(_ -> !grant.terms().isGuest(Role.RESPONDER))
                .orElseThrow(() ->
                        Problem.invalidRequest("Only an invitation that was made for one lab's key can be delivered."));
        partners.requireTrusted(partner);
        URI address = Optional.ofNullable(given)
                .or(() -> partners.address(partner))
                .orElseThrow(() -> Problem.invalidField(
                        "address", "This node has never called that partner, so it needs the address."));
        try (PeerConnection connection = dialer.dial(address, Fingerprint.parse(partner))) {
            partners.noteAddress(partner, address);

            Wire.ask(
                    connection,
                    Request.of(invitation, new Request.Deliver(invitation.reveal(), grant.uses() == Grant.Uses.MANY)),
                    Reply.Ok.class);
        } catch (RefusedException e) {
            throw e.refusal().problem();
        } catch (AddressRefusedException e) {
            throw new Problem(ErrorCode.ADDRESS_REFUSED, e);
        } catch (OldPartnerException _) {
            throw Invitations.partnerTooOld();
        } catch (WrongKeyException _) {
            throw new Problem(
                    ErrorCode.WRONG_FINGERPRINT, "The node at " + address + " does not hold the partner's key.");
        } catch (IOException e) {
            log.info("No conversation with {}: {}", address, e.toString());
            throw new Problem(
                    ErrorCode.PEER_UNREACHABLE,
                    "This node could not talk to the partner's node at " + address + ". The invitation stays open.");
        }
    }
}
