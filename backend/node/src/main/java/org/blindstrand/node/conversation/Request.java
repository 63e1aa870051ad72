package org.blindstrand.node.conversation;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** The one message with which a responder opens a connection. */
public record Request(UUID comparisonId, String secret, String offerHash, Wish wish) {
    public Request {
        Objects.requireNonNull(comparisonId);
        Objects.requireNonNull(secret);
        Objects.requireNonNull(offerHash);
        Objects.requireNonNull(wish);
    }

    public static Request of(Invitation invitation, Wish wish) {
        return new Request(invitation.comparisonId(), invitation.secret(), invitation.offerHash(), wish);
    }

    @Override
    public String toString() {
        return "Request[" + comparisonId + "]";
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(name = "preview", value = Preview.class),
        @JsonSubTypes.Type(name = "accept", value = Accept.class),
        @JsonSubTypes.Type(name = "decline", value = Decline.class),
        @JsonSubTypes.Type(name = "compute", value = Compute.class),
        @JsonSubTypes.Type(name = "enquire", value = Enquire.class),
        @JsonSubTypes.Type(name = "conclude", value = Conclude.class),
        @JsonSubTypes.Type(name = "settle", value = Settle.class)
    })
    public sealed interface Wish {}

    /** Asks for the offer. */
    public record Preview() implements Wish {}

    /** Once the proposer agrees, the run is in the queues of both nodes. */
    public record Accept(String name, List<Integer> lengths) implements Wish {
        public Accept {
            Limits.checkName(name);
            lengths = Limits.checkedLengths(lengths);
        }
    }

    public record Decline(String name) implements Wish {
        public Decline {
            Limits.checkName(name);
        }
    }

    /** If the proposer agrees, the engine takes over the connection for that unit. */
    public record Compute(int unit) implements Wish {}

    /** Asks whether a comparison is still on. */
    public record Enquire() implements Wish {}

    /** Once every unit has finished. If the proposer agrees, signatures and names follow. */
    public record Conclude() implements Wish {}

    /** Says why the comparison has ended for the responder. */
    public record Settle(Cause cause) implements Wish {
        public Settle {
            Objects.requireNonNull(cause);
        }
    }
}
