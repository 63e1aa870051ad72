package org.blindstrand.node.messages;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.blindstrand.node.web.Problem;
import org.springframework.http.HttpStatus;

/** Why an invitation came to nothing. Only the code crosses the link; the words are the reader's own node's. */
public enum Refusal {
    INVITATION_MALFORMED(422, "This is not a whole invitation. Copy it again, from `blindstrand1_` to its end."),
    INVITATION_UNKNOWN(422, "The proposer's node does not know this invitation."),
    INVITATION_NOT_FOR_YOU(422, "The proposer made this invitation for a node with another key."),
    INVITATION_USED(409, "This invitation has already been accepted or declined. Ask for a new one."),
    INVITATION_WITHDRAWN(410, "The proposer has withdrawn this invitation."),
    INVITATION_EXPIRED(410, "This invitation has expired. Ask for a new one."),
    INVITATION_FOR_GUEST(422, "This invitation is for a guest. Open its link in a browser."),
    INVITATION_FOR_NODE(422, "This invitation is for a lab with a node of its own. Ask for a guest's link."),
    SAME_NODE(422, "The two nodes have the same key. A guest needs two nodes that are run by different people."),
    SHARE_REFUSED(422, "A node could not open a guest's share, or it was made for other terms or another link."),
    TERMS_CHANGED(409, "The proposer's terms or lengths are not those that the invitation was made for."),
    TERMS_UNSUPPORTED(422, "This node cannot run the proposer's terms. Both labs should run the same release."),
    DATASET_UNFIT(422, "The proposer's node refuses the number or the lengths of your records."),
    PARTNER_CANNOT_RUN(409, "The proposer's node cannot run this comparison. Ask the other lab."),
    PARTNER_BUSY(503, "The proposer's node cannot take this now. The invitation stays open: try again later."),
    WRONG_FINGERPRINT(422, "The node at the invitation's address does not hold the key that the invitation names."),
    PROTOCOL_VERSION(409, "The two nodes speak different protocol versions. Both labs should run the same release."),
    PROTOCOL_ERROR(502, "One node sent a message that the other could not read.");

    private final int status;
    private final String detail;

    Refusal(int status, String detail) {
        this.status = status;
        this.detail = detail;
    }

    @JsonValue
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Problem problem() {
        return new Problem(HttpStatus.valueOf(status), code(), detail);
    }
}
