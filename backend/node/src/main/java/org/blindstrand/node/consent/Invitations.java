package org.blindstrand.node.consent;

import java.io.IOException;
import org.blindstrand.node.link.AddressRefusedException;
import org.blindstrand.node.link.OldPartnerException;
import org.blindstrand.node.link.WrongKeyException;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a pasted invitation and acts on it. Each way in which that can fail becomes a {@link Problem} for this node's caller. */
public final class Invitations {
    private static final Logger log = LoggerFactory.getLogger(Invitations.class);

    public interface Use<T> {
        T apply(Invitation invitation) throws IOException;
    }

    private Invitations() {}

    /** To a comparison or an agreement. */
    public static Invitation parse(String pasted) {
        Invitation invitation = parseAny(pasted);
        if (invitation.isToNetwork()) {
            throw Refusal.INVITATION_FOR_NETWORK.problem();
        }
        return invitation;
    }

    public static Invitation parseAny(String pasted) {
        try {
            return Invitation.parse(pasted);
        } catch (RefusedException e) {
            throw (pasted.contains("#v=1&invitation=") ? Refusal.INVITATION_FOR_GUEST : e.refusal()).problem();
        }
    }

    public static Problem partnerTooOld() {
        return new Problem(
                ErrorCode.PARTNER_TOO_OLD,
                "The other lab must upgrade its node, which runs an earlier release. Try again once it has. The invitation stays open.");
    }

    /** Which of this lab's own limits it was, and how near that is, is not the partner's business. */
    public static RefusedException toPartner(Problem problem) {
        return switch (problem.code()) {
            case PLAN_REFUSED -> RefusedException.ofPlan(problem.field());
            case DATASET_UNFIT -> new RefusedException(Refusal.DATASET_UNFIT);
            case QUEUE_FULL, NODE_BUSY, SHUTTING_DOWN -> new RefusedException(Refusal.PARTNER_BUSY);
            default -> new RefusedException(Refusal.PARTNER_CANNOT_RUN);
        };
    }

    public static <T> T use(String pasted, Use<T> use) {
        return use(parse(pasted), use);
    }

    public static <T> T use(Invitation invitation, Use<T> use) {
        try {
            return use.apply(invitation);
        } catch (RefusedException e) {
            throw e.problem();
        } catch (AddressRefusedException e) {
            throw new Problem(ErrorCode.ADDRESS_REFUSED, e);
        } catch (OldPartnerException _) {
            throw partnerTooOld();
        } catch (WrongKeyException e) {
            throw Refusal.WRONG_FINGERPRINT.problem();
        } catch (IOException e) {
            log.info("No conversation with {}: {}", invitation.address(), e.toString());
            throw new Problem(
                    ErrorCode.PEER_UNREACHABLE,
                    "This node could not talk to the other lab's node at " + invitation.address()
                            + ". Try again in a while. This node's log says why.");
        }
    }
}
