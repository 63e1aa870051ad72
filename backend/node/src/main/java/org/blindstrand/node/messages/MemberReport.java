package org.blindstrand.node.messages;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;

/**
 * A member's own part of the clusters that span labs, as it tells the coordinator. It replaces the member's last one. A link names its
 * records by their places in {@code records}, and has no value if the terms hide it.
 */
public record MemberReport(List<Entry> records, List<OwnLink> ownLinks, List<PartnerLink> partnerLinks) {
    /**
     * One of the member's records.
     *
     * @param id 16 hex digits, which stand for the record towards this network's coordinator alone
     * @param name empty unless it is shared
     */
    public record Entry(String id, String name, Map<String, String> metadata) {
        private static final Pattern ID = Pattern.compile("[0-9a-f]{16}");

        public Entry {
            require(ID.matcher(id).matches() && metadata.size() <= SharedColumns.MOST_COLUMNS);
            require(metadata.keySet().stream().allMatch(PlainText::isName));
            name = RecordNames.asShared(name, 1);
            metadata = SharedColumns.fitted(List.copyOf(metadata.keySet()), metadata);
        }
    }

    public record OwnLink(int first, int second, @Nullable Double value) {
        public OwnLink {
            require(value == null || Double.isFinite(value));
        }
    }

    /**
     * A link with another member's record. It does not say which member.
     *
     * @param end the {@link #endOf} of the own record
     * @param to the {@link #addressOf} of the other record's end
     */
    public record PartnerLink(
            int record, UUID end, UUID to, @Nullable Double value) {
        public PartnerLink {
            Objects.requireNonNull(end);
            Objects.requireNonNull(to);
            require(value == null || Double.isFinite(value));
        }
    }

    /** The coordinator's answer: the name of each reported record's cluster, by the record's id. */
    public record Names(Map<String, String> names) {
        private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");

        public static final Names NONE = new Names(Map.of());

        public Names {
            names = Map.copyOf(names);
            require(names.values().stream().allMatch(NAME.asMatchPredicate()));
        }
    }

    public MemberReport {
        records = List.copyOf(records);
        ownLinks = List.copyOf(ownLinks);
        partnerLinks = List.copyOf(partnerLinks);
        int count = records.size();
        require(records.stream().map(Entry::id).distinct().count() == count);
        for (OwnLink link : ownLinks) {
            Objects.checkIndex(link.first(), count);
            Objects.checkIndex(link.second(), count);
        }
        partnerLinks.forEach(link -> Objects.checkIndex(link.record(), count));
    }

    /** Stands for a record in its links with one member. Only the two labs know its pseudonym there, so only they can work this out. */
    public static UUID endOf(UUID agreement, String pseudonym) {
        return Hashes.id("blindstrand link end 1", agreement, pseudonym);
    }

    /** The coordinator hashes each end with the key that has reported it, so no lab can stand in for another's end. */
    public static UUID addressOf(String fingerprint, UUID end) {
        return Hashes.id("blindstrand link address 1", fingerprint, end);
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException("This is no report");
        }
    }

    @Override
    public String toString() {
        return "MemberReport";
    }
}
