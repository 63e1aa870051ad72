package org.blindstrand.node.queries;

import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.engine.Role;
import org.blindstrand.node.grants.Grant;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts the links that each record has gained. The partner cannot lower a count by retracting, by its pseudonyms or by losing a comparison. */
@Component
public record LinkGains(JdbcClient db, AgreementUses uses, LinkPages pages) {
    public record Most(UUID dataset, int record, int links) {}

    private record Pair(Link.End own, int place) {}

    /** This lab's record that has gained the most links since that time, if any has gained one. */
    public Optional<Most> most(Grant agreement, OffsetDateTime since) {
        Map<UUID, AgreementUses.Use> held =
                uses.held(agreement.id()).stream().collect(Collectors.toMap(AgreementUses.Use::comparison, use -> use));
        Map<Link.End, Integer> gains = new HashMap<>();
        Set<Pair> found = new HashSet<>();
        List<Row> rows = db.sql("""
                select comparison_id, dataset_id, sealed_page from agreement_uses left join agreement_links using (comparison_id)
                where agreement_id = ? and state in ('succeeded', 'dropped') and ended_at > ?""")
                .params(agreement.id(), since)
                .query((row, _) -> new Row(row.getObject(1, UUID.class), row.getObject(2, UUID.class), row.getBytes(3)))
                .list();
        for (Row row : rows) {
            LinkPage page = pages.open(agreement.role(), row.comparison(), row.page());
            // Only a querier can tell that it has met a record before, and only while both sides hold that comparison.
            AgreementUses.Use use =
                    agreement.role() == Role.RESPONDER && page.size() > 0 ? held.get(row.comparison()) : null;
            int[] places = use == null ? new int[0] : use.block().places().toArray();
            for (int link = 0; link < page.size(); link++) {
                var own = new Link.End(row.dataset(), page.record(link));
                if (use == null || found.add(new Pair(own, places[page.partnerIndex(link)]))) {
                    gains.merge(own, 1, Integer::sum);
                }
            }
        }
        return gains.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(most -> new Most(most.getKey().source(), most.getKey().index(), most.getValue()));
    }

    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    private record Row(UUID comparison, UUID dataset, byte @Nullable [] page) {}
}
