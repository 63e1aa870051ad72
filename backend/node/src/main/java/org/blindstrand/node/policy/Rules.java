package org.blindstrand.node.policy;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.blindstrand.engine.Assumption;
import org.blindstrand.node.storage.Revision;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/** A policy's content, as it is stored. Its revision is a hash of this JSON, so the order of the fields matters. */
record Rules(
        Level lowestSecurity,
        boolean helpsGuests,
        @Nullable Helper usualHelper,
        @Nullable Limit defaultLimit,
        @Nullable Boolean silentTransfers,
        @Nullable List<String> excludedAssumptions) {
    static final String LPN = Assumption.LPN.toString();

    /** From the weakest to the strongest. */
    enum Level implements Coded {
        SEMI_HONEST,
        COVERT,
        MALICIOUS
    }

    record Helper(
            String url,
            @Nullable String fingerprint,
            @Nullable String pageUrl) {}

    record Limit(@Nullable Long bits) {}

    /** These have columns of their own, since a request that leaves one out keeps it. {@code silentTransfers} follows from the list. */
    Rules with(@Nullable Limit limit, @Nullable List<String> excluded) {
        return new Rules(
                lowestSecurity,
                helpsGuests,
                usualHelper,
                limit,
                excluded == null ? null : !excluded.contains(LPN),
                excluded);
    }

    List<String> excluded() {
        return Objects.requireNonNullElse(excludedAssumptions, List.of());
    }

    /**
     * The list that this request makes of the present one, or null if it speaks of neither field. A client that changes one of the
     * two sends the other back as it read it. So {@code silentTransfers: true} counts only beside an unchanged list.
     */
    @Nullable
    List<String> excludedAfter(List<String> present) {
        if (excludedAssumptions == null && silentTransfers == null) {
            return null;
        }
        List<String> asked = Objects.requireNonNullElse(excludedAssumptions, present);
        List<String> known =
                Stream.of(Assumption.values()).map(Assumption::toString).toList();
        if (!new HashSet<>(known).containsAll(asked)) {
            throw Problem.invalidField("excludedAssumptions", "Each must be one of: " + String.join(", ", known) + ".");
        }
        Set<String> excluded = new TreeSet<>(asked);
        if (Boolean.FALSE.equals(silentTransfers)) {
            excluded.add(LPN);
        } else if (silentTransfers != null && excluded.equals(Set.copyOf(present))) {
            excluded.remove(LPN);
        }
        return List.copyOf(excluded);
    }

    /** A policy that release 2 could express keeps the revision that it had there. */
    String revision() {
        List<String> others =
                excluded().stream().filter(name -> !name.equals(LPN)).toList();
        return Revision.of(new Rules(
                lowestSecurity,
                helpsGuests,
                usualHelper,
                defaultLimit,
                excluded().contains(LPN) ? false : null,
                others.isEmpty() ? null : others));
    }
}
