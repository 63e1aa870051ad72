package org.blindstrand.node.queries;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.ComparedRecords;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Results;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores each comparison's links, encrypted. They are copied from its result when this lab first asks for them. */
@Component
record LinkPages(JdbcClient db, Vault vault, Comparisons comparisons, Results results) {
    /** Terms that reveal every value give none. */
    static boolean haveLinks(Terms terms) {
        return terms.hasThreshold() || terms.nearestAmong().isPresent();
    }

    /**
     * For a comparison that has succeeded.
     *
     * @param sealed what is stored of it, if anything
     */
    LinkPage open(Role role, UUID comparison, byte @Nullable [] sealed) {
        return sealed == null ? copy(role, comparison) : LinkPage.parse(vault.open(place(comparison), sealed));
    }

    LinkPage read(Role role, UUID comparison) {
        return open(
                role,
                comparison,
                db.sql("select sealed_page from agreement_links where comparison_id = ?")
                        .param(comparison)
                        .query((row, _) -> row.getBytes(1))
                        .optional()
                        .orElse(null));
    }

    private LinkPage copy(Role role, UUID comparison) {
        ComparedRecords records = comparisons
                .comparedRecords(comparison)
                .orElseGet(() -> new ComparedRecords(null, List.of(), List.of()));
        boolean holds = role == Role.PROPOSER;
        LinkPage page = LinkPage.of(
                results.of(comparison).stream().flatMap(Result::links),
                pair -> records.number(holds ? pair.proposer() : pair.responder()),
                pair -> holds ? pair.responder() : pair.proposer());
        db.sql(
                        "insert into agreement_links select comparison_id, ? from agreement_uses where comparison_id = ? for key share on conflict do nothing")
                .params(vault.seal(place(comparison), page.bytes()), comparison)
                .update();
        return page;
    }

    private static UUID place(UUID comparison) {
        return Vault.place(comparison, "links");
    }
}
