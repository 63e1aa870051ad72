package org.blindstrand.node.queries;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.sharing.SharedFacts;
import org.blindstrand.node.storage.HashKey;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The digests by which two labs find the legends that must be sent again. This lab's are stored with an edition of what they were made of. */
@Component
public record LegendDigests(JdbcClient db, HashKey hashKey, Legends legends, ColumnChoices choices, SharedFacts facts) {
    /** The partner's digest is empty if it has given no legend. */
    public record Digests(String own, String partners) {}

    private record Stored(
            @Nullable String own,
            @Nullable UUID ownEdition,
            @Nullable String edits,
            String partners) {}

    /** By the comparison's id, for those of the uses that have succeeded. A legend is made again only if what it is made of has changed. */
    public Map<UUID, Digests> digests(Grant grant, NameSharing sharing, List<AgreementUses.Use> held) {
        var choice = new SharedFacts.Choice(sharing, choices.of(grant.id()));
        Map<UUID, Stored> stored = new HashMap<>();
        db.sql("""
                select comparison_id, own_digest, own_edition, edition, coalesce(partner_digest, '')
                from agreement_uses left join dataset_edits using (dataset_id) where agreement_id = ?""").param(grant.id()).query(row -> {
            stored.put(
                    row.getObject(1, UUID.class),
                    new Stored(row.getString(2), row.getObject(3, UUID.class), row.getString(4), row.getString(5)));
        });
        Map<UUID, String> versions = new HashMap<>();
        Map<UUID, Digests> digests = new HashMap<>();
        Map<UUID, UUID> editions = new HashMap<>();
        List<AgreementUses.Use> outdated = new ArrayList<>();
        for (AgreementUses.Use use : held) {
            Stored known = stored.get(use.comparison());
            if (known != null && use.state() == ComparisonState.SUCCEEDED) {
                String version = versions.computeIfAbsent(use.dataset(), id -> facts.version(id, choice.columns()));
                UUID edition = UUID.nameUUIDFromBytes(
                        hashKey.newMac().doFinal(("edition " + known.edits() + version).getBytes(UTF_8)));
                if (known.own() != null && edition.equals(known.ownEdition())) {
                    digests.put(use.comparison(), new Digests(known.own(), known.partners()));
                } else {
                    editions.put(use.comparison(), edition);
                    outdated.add(use);
                }
            }
        }
        legends.forEachOwn(grant, choice, outdated, (use, legend) -> {
            String own = Legends.digest(grant, legend);
            db.sql("update agreement_uses set own_digest = ?, own_edition = ? where comparison_id = ?")
                    .param(own)
                    .param(editions.get(use.comparison()))
                    .param(use.comparison())
                    .update();
            digests.put(
                    use.comparison(),
                    new Digests(
                            own,
                            Objects.requireNonNull(stored.get(use.comparison())).partners()));
        });
        return digests;
    }

    /** A legend that has to be sent again may no longer be the one whose digest is stored, if its dataset has been deleted. */
    public void forgetOwnDigest(AgreementUses.Use use) {
        db.sql("update agreement_uses set own_digest = null where comparison_id = ?")
                .param(use.comparison())
                .update();
    }
}
