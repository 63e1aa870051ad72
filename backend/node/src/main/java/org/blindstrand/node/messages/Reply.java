package org.blindstrand.node.messages;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.BitSet;
import java.util.Objects;
import org.blindstrand.engine.PlanSpec;
import org.blindstrand.formats.panels.Panel;
import org.jspecify.annotations.Nullable;

/** The proposer's one answer to a {@link Request}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(name = "offered", value = Reply.Offered.class),
    @JsonSubTypes.Type(name = "agreement", value = Reply.AgreementStatus.class),
    @JsonSubTypes.Type(name = "reconciling", value = Reply.Reconciling.class),
    @JsonSubTypes.Type(name = "at-most", value = Reply.AtMost.class),
    @JsonSubTypes.Type(name = "panel", value = Reply.PanelFollows.class),
    @JsonSubTypes.Type(name = "agreed", value = Reply.Ok.class),
    @JsonSubTypes.Type(name = "agreed-before", value = Reply.AgreedBefore.class),
    @JsonSubTypes.Type(name = "parcel", value = Reply.GuestEnvelope.class),
    @JsonSubTypes.Type(name = "queued", value = Reply.Queued.class),
    @JsonSubTypes.Type(name = "settled", value = Reply.Ended.class),
    @JsonSubTypes.Type(name = "greeted", value = Reply.Greeted.class),
    @JsonSubTypes.Type(name = "names", value = Reply.NamesFollow.class),
    @JsonSubTypes.Type(name = "too-old", value = Reply.TooOld.class),
    @JsonSubTypes.Type(name = "plan-refused", value = Reply.PlanRefused.class),
    @JsonSubTypes.Type(name = "refused", value = Reply.Refused.class)
})
public sealed interface Reply {
    /** Terms with guests come with the node's card. */
    record Offered(Offer offer, @Nullable String card, Capabilities capabilities) implements Reply {
        public Offered {
            Objects.requireNonNull(offer);
            Objects.requireNonNull(capabilities);
        }
    }

    /**
     * The offer has the lengths of all the records that the holder offers today. An offer cannot be empty, so if there are none, it has one to ignore.
     *
     * @param places how many records have ever been offered
     * @param withdrawn those of the places that are no longer offered
     */
    record AgreementStatus(
            Offer offer,
            int places,
            Bitmap withdrawn,
            long limitBits,
            long spentBits,
            int recordsPerWeek,
            long expiresAtMillis,
            boolean paused,
            Capabilities capabilities)
            implements Reply {

        public AgreementStatus {
            Objects.requireNonNull(offer);
            Objects.requireNonNull(capabilities);
            Limits.checkTime(expiresAtMillis);
            BitSet gone = withdrawn.bits();
            if (limitBits < 0
                    || spentBits < 0
                    || recordsPerWeek < 0
                    || gone.length() > places
                    || Math.max(1, places - gone.cardinality())
                            != offer.lengths().size()) {
                throw new IllegalArgumentException("No agreement has these bounds");
            }
        }
    }

    /** Says how an agreement stands on the holder's side, and whether the two sides' digests are equal. */
    record Reconciling(boolean same, boolean paused, long expiresAtMillis) implements Reply {
        public Reconciling {
            Limits.checkTime(expiresAtMillis);
        }
    }

    /** Refuses a query, and says how many of the querier's records the holder's weekly limit would let in now. */
    record AtMost(int records) implements Reply {
        public AtMost {
            if (records < 0) {
                throw new IllegalArgumentException("No limit allows fewer than none");
            }
        }
    }

    record Ok() implements Reply {}

    /** Answers an acceptance that comes again with another plan. The plan of the first one stands. */
    record AgreedBefore(PlanSpec plan) implements Reply {
        public AgreedBefore {
            Objects.requireNonNull(plan);
        }
    }

    /** That many bytes of the panel's content follow. */
    record PanelFollows(int bytes) implements Reply {
        public PanelFollows {
            if (bytes < 0 || bytes > Panel.MAX_BYTES) {
                throw new IllegalArgumentException("A panel is not so large");
            }
        }
    }

    /**
     * A guest's envelope for the other node, or an empty text. With guests it is the first answer to an acceptance; the
     * responder sends its own, and then comes the verdict.
     */
    record GuestEnvelope(String envelope) implements Reply {
        public GuestEnvelope {
            if (!envelope.matches("[A-Za-z0-9._-]*")) {
                throw new IllegalArgumentException("An envelope is a compact JWE");
            }
        }
    }

    /** The comparison is still on, and nothing more follows for this request. */
    record Queued() implements Reply {}

    /**
     * The version is 0 if this node wants the caller's roster. It sends its own if that is the later one.
     *
     * @param reports whether this node reports its clusters to the coordinator, if the caller is due to know
     */
    record Greeted(
            long version, @Nullable String roster, @Nullable Boolean reports) implements Reply {
        public Greeted(long version, @Nullable String roster) {
            this(version, roster, null);
        }
    }

    /** The coordinator has the member's report. That many bytes of {@link MemberReport.Names} follow. */
    record NamesFollow(int bytes) implements Reply {}

    /** The run has ended. */
    record Ended(Cause cause) implements Reply {
        public Ended {
            Objects.requireNonNull(cause);
        }
    }

    /** The caller's release is too old. It names what that lacks, such as {@code protocol: 3}, and can hold no prose. */
    record TooOld(String term) implements Reply {

        public TooOld {
            if (!term.matches("[A-Za-z.]{1,40}(: [a-z0-9-]{1,40})?")) {
                throw new IllegalArgumentException("This is not a term");
            }
        }
    }

    /** Names the part of the responder's plan that is at fault, such as {@code plan.method}. It can hold no prose. */
    record PlanRefused(String field) implements Reply {
        public PlanRefused {
            if (!field.matches("plan(\\.[A-Za-z]{1,40})?")) {
                throw new IllegalArgumentException("This is not a field of a plan");
            }
        }
    }

    record Refused(Refusal code) implements Reply {
        public Refused {
            Objects.requireNonNull(code);
        }
    }
}
