package org.blindstrand.node.web;

import org.springframework.http.HttpStatus;

/**
 * The codes of the API's errors, each with its HTTP status. Scripts branch on them, so a code never changes.
 * {@code ErrorCodesTest} writes the table in docs/errors.md from the comments here.
 */
public enum ErrorCode implements Coded {
    /** A field or parameter is missing, unknown or malformed. */
    INVALID_REQUEST(400),
    /** The username or the password is wrong. */
    INVALID_CREDENTIALS(401),
    /** The sign-in link is used or has expired. */
    INVALID_SIGN_IN_CODE(401),
    /** The request has no valid token or session. */
    UNAUTHENTICATED(401),
    /** Only an administrator may do this. */
    ADMINISTRATORS_ONLY(403),
    /** A session's request lacks its {@code X-CSRF-TOKEN}. */
    INVALID_CSRF_TOKEN(403),
    /** Only the network's coordinator may do this. */
    COORDINATOR_ONLY(403),
    /** The node does not help guests. */
    NOT_A_HELPER(403),
    /** The current password is wrong. */
    WRONG_PASSWORD(403),
    /** There is no such route or object. */
    NOT_FOUND(404),
    /** The account is disabled. */
    ACCOUNT_DISABLED(409),
    /** The query would pass the agreement's limit in bits. */
    AGREEMENT_LIMIT(409),
    /** One of the labs has paused the agreement. */
    AGREEMENT_PAUSED(409),
    /** It is too late to cancel. */
    ALREADY_ENDED(409),
    /** Someone else's change came first. Read again, and repeat yours. */
    CHANGED_MEANWHILE(409),
    /** An open comparison or an unrevoked agreement uses the dataset. */
    DATASET_IN_USE(409),
    /** An open comparison or an unrevoked agreement uses the panel. */
    PANEL_IN_USE(409),
    /** The partner has not confirmed this node's key, or its inbox is full. */
    DELIVERY_REFUSED(409),
    /** The comparison would pass the dataset's disclosure limit. */
    DISCLOSURE_LIMIT(409),
    /** The account uses single sign-on, so it has no password or link. */
    EXTERNAL_ACCOUNT(409),
    /** The first request with this key is still under way. */
    IDEMPOTENCY_KEY_IN_FLIGHT(409),
    /** The invitation was answered before. If this account accepted it, {@code comparisonId} leads there. */
    INVITATION_USED(409),
    /** The node would be left without an administrator. */
    LAST_ADMINISTRATOR(409),
    /** The agreement belongs to a network, and is changed only through that. */
    AGREEMENT_OF_NETWORK(409),
    /** The member is new or has a new key, and waits for your consent. */
    CONSENT_NEEDED(409),
    /** The member has left the network. */
    MEMBER_LEFT(409),
    /** The member has not yet consented to your key. */
    MEMBER_NOT_CONSENTED(409),
    /** The member has not joined yet. */
    MEMBER_NOT_JOINED(409),
    /** The coordinator has no room for this lab's clusters. */
    REPORT_TOO_LARGE(409),
    /** This lab takes no part in the network. */
    NOT_A_MEMBER(409),
    /** The other node has a later roster. */
    ROSTER_OUTDATED(409),
    /** This node must be upgraded. */
    NODE_TOO_OLD(409),
    /** The comparison must end before it can be deleted. */
    NOT_ENDED(409),
    /** The node holds no evidence of cheating in this comparison. */
    NO_EVIDENCE(409),
    /** The comparison has not succeeded, or the nodes could not trade signatures. */
    NO_RECEIPT(409),
    /** This lab has no result to export, or no threshold to cluster by. */
    NO_RESULT(409),
    /** An account cannot answer its own invitation. */
    OWN_INVITATION(409),
    /** A limit of the proposer's forbids the comparison. Only the proposer is told which. */
    PARTNER_CANNOT_RUN(409),
    /** This node distrusts the other node's key. */
    PARTNER_DISTRUSTED(409),
    /** The other node must be upgraded. */
    PARTNER_TOO_OLD(409),
    /** The proposer will not run the plan that this node chose. The invitation stays open. */
    PLAN_REFUSED(409),
    /** The nodes run incompatible releases. */
    PROTOCOL_VERSION(409),
    /** The dataset has another record of that name. */
    RECORD_EXISTS(409),
    /** A weekly limit holds back records that the query needs. */
    RECORDS_WAITING(409),
    /** The terms or lengths are not those that the invitation was made for. */
    TERMS_CHANGED(409),
    /** The invitation is not from the key that was expected. */
    UNEXPECTED_PARTNER(409),
    /** The invitation's terms are not those that were expected. */
    UNEXPECTED_TERMS(409),
    /** Another account has that name. */
    USERNAME_TAKEN(409),
    /** One lab's last day has passed. That lab can move it. */
    AGREEMENT_EXPIRED(410),
    /** The agreement has ended for good. */
    AGREEMENT_REVOKED(410),
    /** Nobody answered the invitation in time. */
    INVITATION_EXPIRED(410),
    /** The proposer has withdrawn the invitation. */
    INVITATION_WITHDRAWN(410),
    /** The request passes a limit on size. */
    TOO_LARGE(413),
    /** The body must be sent as JSON. */
    UNSUPPORTED_MEDIA_TYPE(415),
    /** This node may not dial that host. */
    ADDRESS_REFUSED(422),
    /** The comparison passes this node's limit on bytes or memory. */
    COMPARISON_TOO_LARGE(422),
    /** The terms forbid this many records, or these lengths. The invitation stays open. */
    DATASET_UNFIT(422),
    /** No date shows whether the day or the month comes first. Give {@code dateOrder}. */
    DATE_ORDER_UNKNOWN(422),
    /** A VCF file does not say where it had reads. */
    COVERAGE_UNKNOWN(422),
    /** The key was used for a different request. */
    IDEMPOTENCY_KEY_REUSED(422),
    /** The upload cannot be read. Nothing was stored. */
    INVALID_FILE(422),
    /** The receipt is malformed, or is not what the nodes signed. */
    INVALID_RECEIPT(422),
    /** The dataset has no such record or region. */
    INVALID_SELECTION(422),
    /** A symbol is outside the alphabet, or the metric does not take this kind of file. */
    INVALID_SYMBOL(422),
    /** This node refuses your terms. */
    INVALID_TERMS(422),
    /** The invitation is to a standing agreement. */
    INVITATION_FOR_AGREEMENT(422),
    /** The invitation is to a single comparison. */
    INVITATION_FOR_COMPARISON(422),
    /** The invitation is for a guest. */
    INVITATION_FOR_GUEST(422),
    /** The invitation is to a network. */
    INVITATION_FOR_NETWORK(422),
    /** The invitation is for a lab with its own node. */
    INVITATION_FOR_NODE(422),
    /** The invitation is cut short or damaged. */
    INVITATION_MALFORMED(422),
    /** The proposer named another key. */
    INVITATION_NOT_FOR_YOU(422),
    /** The proposer's node does not know the invitation. */
    INVITATION_UNKNOWN(422),
    /** A reply has the code of the blocking finding in its place. */
    NOT_ACKNOWLEDGED(422),
    /** The new password does not meet the rules. */
    PASSWORD_UNFIT(422),
    /** The roster lacks this node's key. */
    NOT_ON_ROSTER(422),
    /** The roster is malformed, or the coordinator has not signed it. */
    ROSTER_INVALID(422),
    /** A guest's two nodes have one key. */
    SAME_NODE(422),
    /** The terms are below this node's lowest security level. */
    SECURITY_TOO_LOW(422),
    /** A guest's share does not open, or was made for other terms. */
    SHARE_REFUSED(422),
    /** This node cannot run the proposer's terms. */
    TERMS_UNSUPPORTED(422),
    /** The node at that address holds another key. */
    WRONG_FINGERPRINT(422),
    /** The helper has taken its share of guests for the day. */
    GUEST_QUOTA(429),
    /** The caller has passed its rate. Heed {@code Retry-After}. */
    TOO_MANY_REQUESTS(429),
    /** Too many sign-ins have failed. Heed {@code Retry-After}. */
    TOO_MANY_SIGN_INS(429),
    /** The node failed. Its log says why. */
    INTERNAL_ERROR(500),
    /** The other node does not answer. */
    PEER_UNREACHABLE(502),
    /** One node sent a message that the other could not read. */
    PROTOCOL_ERROR(502),
    /** The node cannot reach its database. */
    DATABASE_UNAVAILABLE(503),
    /** The member cannot reach this node at the roster's address. */
    MEMBER_CANNOT_CALL(503),
    /** Other work on this node is in the way. */
    NODE_BUSY(503),
    /** The other node cannot take this now. */
    PARTNER_BUSY(503),
    /** The node or the agreement has too many comparisons under way. */
    QUEUE_FULL(503),
    /** The node is stopping. */
    SHUTTING_DOWN(503),
    /** Other large uploads took too long. Nothing was stored. */
    UPLOADS_BUSY(503),
    /** The node's operator must make room. */
    DISK_FULL(507);

    private final HttpStatus status;

    ErrorCode(int status) {
        this.status = HttpStatus.valueOf(status);
    }

    /** Whether the same request may succeed later, with nobody doing anything about it. */
    public boolean mayPass() {
        return this == PEER_UNREACHABLE || status == HttpStatus.SERVICE_UNAVAILABLE;
    }

    HttpStatus status() {
        return status;
    }
}
