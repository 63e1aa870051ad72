package org.blindstrand.node.queries;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.engine.Role;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.messages.Legend;
import org.jspecify.annotations.Nullable;

/** An agreement's links in memory, oldest first, without those to withdrawn records. It does not change once it is built. */
public final class LinkBook {
    /** One of the partner's records, however often it has been met. */
    public static final class Partner {
        final Link.End end;
        private final Integer number; // It is boxed once, as it stands in many sets.
        String pseudonym = "";
        String name = "";
        Map<String, String> metadata = Map.of();

        private Partner(Link.End end, int number) {
            this.end = end;
            this.number = number;
        }

        /** 16 hex digits, or none. It is the partner's own, and lasts, only if both labs are due the links. */
        public String pseudonym() {
            return pseudonym;
        }

        /** Tells it from the partner's other records, under every agreement that knows its pseudonym. */
        public String key() {
            return pseudonym.isEmpty() ? end.source() + "/" + end.index() : pseudonym;
        }

        /** Empty unless it is shared. */
        public String name() {
            return name;
        }

        public Map<String, String> metadata() {
            return metadata;
        }
    }

    /**
     * The links of one comparison.
     *
     * @param partners the partner's record for each link
     * @param partnerRecords the same as the API counts it
     * @param live the links whose records are both there
     * @param first those of them that no earlier comparison has found
     */
    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    public record Batch(
            AgreementUses.Use use,
            OffsetDateTime admittedAt,
            OffsetDateTime foundAt,
            boolean isNew,
            LinkPage page,
            Partner[] partners,
            int[] partnerRecords,
            BitSet live,
            BitSet first) {}

    final UUID agreement;
    final String version;
    final List<Batch> batches = new ArrayList<>();
    private final boolean holds;

    LinkBook(Grant grant, String version) {
        this.agreement = grant.id();
        this.holds = grant.role() == Role.PROPOSER;
        this.version = version;
    }

    public List<Batch> batches() {
        return List.copyOf(batches);
    }

    int size() {
        return batches.stream().mapToInt(batch -> batch.page().size()).sum();
    }

    /** Takes the comparisons in their order. */
    final class Builder {
        private final Map<Object, Partner> partners = new HashMap<>();

        /** By this lab's dataset and record: the numbers of the partner's records that it has a link with. */
        private final Map<Link.End, Set<Integer>> found = new HashMap<>();

        void add(
                AgreementUses.Use use,
                OffsetDateTime admittedAt,
                OffsetDateTime foundAt,
                boolean isNew,
                LinkPage page,
                Legend legend,
                BitSet withdrawn) {
            Map<Integer, Legend.Entry> told =
                    legend.entries().stream().collect(Collectors.toMap(Legend.Entry::index, entry -> entry));
            int[] places = holds ? new int[0] : use.block().places().toArray();
            var met = new Partner[use.records(holds ? Role.RESPONDER : Role.PROPOSER)];
            var batch = new Batch(
                    use,
                    admittedAt,
                    foundAt,
                    isNew,
                    page,
                    new Partner[page.size()],
                    new int[page.size()],
                    new BitSet(),
                    new BitSet());
            for (int link = 0; link < page.size(); link++) {
                int index = page.partnerIndex(link);
                Legend.Entry entry = told.get(index);
                if (withdrawn.get(page.record(link)) || (entry != null && entry.withdrawn())) {
                    continue;
                }
                batch.partnerRecords()[link] = holds ? index : places[index];
                if (met[index] == null) {
                    met[index] = partner(
                            new Link.End(holds ? use.comparison() : agreement, batch.partnerRecords()[link]), entry);
                    if (entry != null) {
                        met[index].metadata = legend.columns().valuesOf(index);
                    }
                }
                batch.partners()[link] = met[index];
                batch.live().set(link);
                batch.first()
                        .set(
                                link,
                                found.computeIfAbsent(
                                                new Link.End(use.dataset(), page.record(link)), _ -> new HashSet<>())
                                        .add(met[index].number));
            }
            batches.add(batch);
        }

        /** A querier knows a record by its place, and a holder by its pseudonym if it has been given one. */
        private Partner partner(Link.End end, Legend.@Nullable Entry entry) {
            String pseudonym = entry == null ? "" : entry.pseudonym();
            Partner partner = partners.computeIfAbsent(
                    holds && !pseudonym.isEmpty() ? pseudonym : end, _ -> new Partner(end, partners.size()));
            if (!pseudonym.isEmpty()) {
                partner.pseudonym = pseudonym;
            } else if (holds) {
                // This tells it from the records of other comparisons, though it may be one of them.
                partner.pseudonym = HexFormat.of()
                        .formatHex(Hashes.sha256().digest((end.source() + "/" + end.index()).getBytes(UTF_8)), 0, 8);
            }
            if (entry != null && !entry.name().isEmpty()) {
                partner.name = entry.name();
            }
            return partner;
        }
    }
}
