package org.blindstrand.node.messages;

import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;

/** Why an invitation came to nothing. Only the code is sent, and the node that reads it supplies the text. */
public enum Refusal implements Coded {
    INVITATION_MALFORMED("This is not a whole invitation. Copy it again, from blindstrand1_ to its end."),
    INVITATION_UNKNOWN("The proposer's node does not know this invitation."),
    INVITATION_NOT_FOR_YOU("The proposer made this invitation for a node with another key."),
    INVITATION_USED("This invitation has already been accepted or declined. Ask for a new one."),
    INVITATION_WITHDRAWN("The proposer has withdrawn this invitation."),
    INVITATION_EXPIRED("This invitation has expired. Ask for a new one."),
    INVITATION_FOR_GUEST("This invitation is for a guest. Open its link in a browser."),
    INVITATION_FOR_NODE("This invitation is for a lab with a node of its own. Ask for a guest's link."),
    INVITATION_FOR_AGREEMENT("This invitation is to a standing agreement. Read it and join it under agreements."),
    INVITATION_FOR_COMPARISON(
            "This invitation is to one comparison, and not to a standing agreement. Answer it as such."),
    AGREEMENT_PAUSED("The other lab has paused comparisons with yours."),
    AGREEMENT_REVOKED("This agreement has been revoked."),
    AGREEMENT_EXPIRED("The other lab's last day for comparisons with yours has passed. That lab can move it."),
    AGREEMENT_LIMIT("This query would pass the agreement's disclosure limit. Its holder can raise the limit."),
    DELIVERY_REFUSED(
            "The other node did not take the invitation. It takes them only from keys that it has confirmed, and only while its inbox has room. Send the invitation another way."),
    INVITATION_FOR_NETWORK("This invitation is to a network. Read it and join it under networks."),
    NOT_ON_ROSTER("This node's key is not on the network's roster. Ask the coordinator to add it."),
    ROSTER_INVALID("A node sent a roster that is malformed, or that the network's coordinator has not signed."),
    ROSTER_OUTDATED("The other node has a later roster than the one that this node sent. Try again."),
    MEMBER_NOT_JOINED("The other lab has not joined this network yet."),
    MEMBER_NOT_CONSENTED("The other lab has not yet consented to a roster with your lab's key."),
    MEMBER_LEFT("The other lab has left this network."),
    MEMBER_CANNOT_CALL("The other lab's node cannot reach this one at the address on the roster."),
    REPORT_TOO_LARGE(
            "The report is larger than 64 MiB, or than the coordinator's node has memory for. Share fewer columns, or ask the coordinator to give its node more."),
    SAME_NODE("The two nodes have the same key. A guest needs two nodes that are run by different people."),
    SHARE_REFUSED("A node could not open a guest's share, or it was made for other terms or another link."),
    TERMS_CHANGED("The proposer's terms or lengths are not those that the invitation was made for."),
    TERMS_UNSUPPORTED("This node cannot run the proposer's terms. Both labs should run the same release."),
    DATASET_UNFIT("The proposer's node refuses the number or the lengths of your records."),
    PARTNER_CANNOT_RUN("The other lab's node cannot run this comparison. Ask that lab."),
    PLAN_REFUSED(
            "The proposer's node refuses the plan that this node chose. The invitation stays open. Ask the other lab, whose node says why."),
    PARTNER_BUSY("The other lab's node cannot take this now. The invitation stays open: try again later."),
    WRONG_FINGERPRINT("The node at the invitation's address does not hold the key that the invitation names."),
    NODE_TOO_OLD("The other lab runs a later release. Upgrade this node, and try again. The invitation stays open."),
    PROTOCOL_VERSION("The two nodes speak different protocol versions. Both labs should run the same release."),
    PROTOCOL_ERROR("One node sent a message that the other could not read.");

    private final String detail;

    Refusal(String detail) {
        this.detail = detail;
    }

    Problem problemWith(String field) {
        return Problem.ofField(ErrorCode.valueOf(name()), field, detail);
    }

    public Problem problem() {
        return new Problem(ErrorCode.valueOf(name()), detail);
    }
}
