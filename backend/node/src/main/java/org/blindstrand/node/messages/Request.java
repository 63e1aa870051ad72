package org.blindstrand.node.messages;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.PlanSpec;
import org.jspecify.annotations.Nullable;

/** What a responder asks of a proposer. A connection carries one after another. */
public record Request(
        UUID comparisonId,
        String secret,
        String offerHash,
        @JsonProperty("wish") Action action) {
    public Request {
        Objects.requireNonNull(comparisonId);
        Objects.requireNonNull(secret);
        Objects.requireNonNull(offerHash);
        Objects.requireNonNull(action);
    }

    public static Request of(Invitation invitation, Action action) {
        return new Request(invitation.comparisonId(), invitation.secret(), invitation.offerHash(), action);
    }

    public boolean concernsNetwork() {
        return offerHash.equals(Invitation.OF_NETWORK);
    }

    @Override
    public String toString() {
        return "Request[" + comparisonId + "]";
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(name = "greet", value = Greet.class),
        @JsonSubTypes.Type(name = "meet", value = Meet.class),
        @JsonSubTypes.Type(name = "query-now", value = QueryNow.class),
        @JsonSubTypes.Type(name = "report", value = Report.class),
        @JsonSubTypes.Type(name = "preview", value = Preview.class),
        @JsonSubTypes.Type(name = "panel", value = FetchPanel.class),
        @JsonSubTypes.Type(name = "probe", value = Probe.class),
        @JsonSubTypes.Type(name = "accept", value = Accept.class),
        @JsonSubTypes.Type(name = "accept-many", value = AcceptMany.class),
        @JsonSubTypes.Type(name = "decline", value = Decline.class),
        @JsonSubTypes.Type(name = "compute", value = Compute.class),
        @JsonSubTypes.Type(name = "enquire", value = Enquire.class),
        @JsonSubTypes.Type(name = "conclude", value = Conclude.class),
        @JsonSubTypes.Type(name = "settle", value = End.class),
        @JsonSubTypes.Type(name = "read-agreement", value = ReadAgreement.class),
        @JsonSubTypes.Type(name = "reconcile", value = Reconcile.class),
        @JsonSubTypes.Type(name = "join", value = Join.class),
        @JsonSubTypes.Type(name = "query", value = Query.class),
        @JsonSubTypes.Type(name = "waiting", value = RecordsWaiting.class),
        @JsonSubTypes.Type(name = "leave", value = Leave.class),
        @JsonSubTypes.Type(name = "deliver", value = Deliver.class)
    })
    public sealed interface Action {}

    /**
     * Says which roster of a network the caller has, and brings it if the other node has asked for it.
     *
     * @param leftSince if the caller has left the network, the version since which it had been listed
     * @param reports whether the caller reports its clusters to the coordinator. Null says nothing of that.
     */
    public record Greet(
            long version,
            @Nullable String roster,
            @Nullable Long leftSince,
            @Nullable Boolean reports) implements Action {
        public Greet(long version, @Nullable String roster, @Nullable Long leftSince) {
            this(version, roster, leftSince, null);
        }
    }

    /**
     * Asks whether the other member has consented to the caller, and so to their agreement.
     *
     * @param records how many the caller has, if it is the querier
     */
    public record Meet(UUID agreement, @Nullable Integer records) implements Action {
        public Meet {
            Objects.requireNonNull(agreement);
            if (records != null && records < 0) {
                throw new IllegalArgumentException("A count cannot be negative");
            }
        }
    }

    /** The holder of two members' agreement asks the other to query, once for each nonce. A repeat asks how that query stands. */
    public record QueryNow(UUID agreement, UUID nonce) implements Action {
        public QueryNow {
            Objects.requireNonNull(agreement);
            Objects.requireNonNull(nonce);
        }
    }

    /**
     * A member announces its {@link MemberReport}. If the coordinator agrees, that many bytes follow.
     *
     * @param digest the SHA-256 of those bytes, by which the coordinator knows one that it has
     * @param lacksOwnLinks whether the member has too many records to compare with each other
     */
    public record Report(String digest, int bytes, boolean lacksOwnLinks) implements Action {
        public Report {
            if (!digest.matches("[0-9a-f]{64}") || bytes < 0) {
                throw new IllegalArgumentException("No report has this digest or size");
            }
        }
    }

    /** Asks for the offer. */
    public record Preview() implements Action {}

    /** Asks for a panel that the offer's terms name. */
    public record FetchPanel(String id) implements Action {
        public FetchPanel {
            Objects.requireNonNull(id);
        }
    }

    /** If the proposer agrees, the two measure the network between them. */
    public record Probe() implements Action {}

    /**
     * Once the proposer agrees, the run is in the queues of both nodes.
     *
     * @param plan the responder's choice. Earlier releases send none, and their request must be read to tell them to upgrade.
     */
    public record Accept(
            String name, List<Integer> lengths, @Nullable PlanSpec plan) implements Action {
        public Accept {
            Limits.checkName(name);
            lengths = Limits.checkedLengths(lengths);
        }

        /** Whether it needs {@link AcceptMany}. */
        public boolean hasManyLengths() {
            return lengths.size() > Limits.MAX_RECORDS_UNANNOUNCED;
        }
    }

    /** If the proposer agrees, an {@link Accept} follows, or under an agreement a {@link Query}, that is larger than a stranger may send. */
    public record AcceptMany() implements Action {}

    public record Decline(String name) implements Action {
        public Decline {
            Limits.checkName(name);
        }
    }

    /** If the proposer agrees, the engine takes over the connection for that unit. */
    public record Compute(int unit) implements Action {}

    /** Asks whether a comparison is still on. */
    public record Enquire() implements Action {}

    /** Sent once every unit has finished. If the proposer agrees, signatures and names follow. */
    public record Conclude() implements Action {}

    /** Says why the comparison has ended for the responder. */
    public record End(Cause cause) implements Action {
        public End {
            Objects.requireNonNull(cause);
        }
    }

    /** Asks how an agreement stands. */
    public record ReadAgreement() implements Action {}

    /**
     * The querier says how the agreement stands on its side. If the digests differ, the two then trade {@link Holdings} and each
     * {@link Legend} that has changed.
     */
    public record Reconcile(String name, String digest, boolean paused, long expiresAtMillis) implements Action {
        public Reconcile {
            Limits.checkName(name);
            Objects.requireNonNull(digest);
            Limits.checkTime(expiresAtMillis);
        }
    }

    public record Join(String name) implements Action {
        public Join {
            Limits.checkName(name);
        }
    }

    /**
     * Proposes and accepts a comparison with the offered records from {@code from} up to but not including {@code to}.
     *
     * @param nonce gives the comparison its id
     * @param skipped the places that have been withdrawn, counted from {@code from}
     */
    public record Query(UUID nonce, int from, int to, Bitmap skipped, Accept accept) implements Action {
        public Query {
            Objects.requireNonNull(nonce);
            Objects.requireNonNull(skipped);
            Objects.requireNonNull(accept);
            if (from < 0 || to <= from) {
                throw new IllegalArgumentException("No query has these records");
            }
        }

        /** Whether it needs {@link AcceptMany}. */
        public boolean isLarge() {
            return accept.hasManyLengths() || skipped.base64().length() > 100_000;
        }
    }

    /** The querier says how many records of each lab the other's weekly limit has held back, and how many pairs it has not begun. */
    public record RecordsWaiting(int ofHolder, int ofQuerier, long pairs) implements Action {
        public RecordsWaiting {
            if (ofHolder < 0 || ofQuerier < 0 || pairs < 0 || pairs > 1L << 50) {
                throw new IllegalArgumentException("No query leaves so many");
            }
        }
    }

    /** The querier revokes the agreement. */
    public record Leave() implements Action {}

    /** The only request that a proposer makes. It puts the request's own invitation into the other node's inbox. */
    public record Deliver(String invitation, boolean agreement) implements Action {
        public Deliver {
            Objects.requireNonNull(invitation);
        }

        @Override
        public String toString() {
            return "Deliver";
        }
    }
}
