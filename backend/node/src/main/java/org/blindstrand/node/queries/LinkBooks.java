package org.blindstrand.node.queries;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.node.grants.Grant;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads each agreement's {@link LinkBook}, and keeps it until something that it is made from changes. */
@Component
public class LinkBooks {
    /** A link takes about 24 bytes. */
    private static final int MOST_LINKS = 3_000_000;

    private static final int WEIGHT_OF_A_BATCH = 50;

    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    private record Row(
            UUID comparison,
            OffsetDateTime admittedAt,
            OffsetDateTime endedAt,
            boolean isSeen,
            byte @Nullable [] page,
            byte @Nullable [] legend) {}

    private final Cache<UUID, LinkBook> kept = Caffeine.newBuilder()
            .maximumWeight(MOST_LINKS)
            .weigher((UUID _, LinkBook book) -> book.size() + WEIGHT_OF_A_BATCH * (1 + book.batches.size()))
            .expireAfterAccess(Duration.ofMinutes(30))
            .build();
    private final JdbcClient db;
    private final AgreementUses uses;
    private final LinkPages pages;
    private final Legends legends;
    private final DatasetEdits edits;

    LinkBooks(JdbcClient db, AgreementUses uses, LinkPages pages, Legends legends, DatasetEdits edits) {
        this.db = db;
        this.uses = uses;
        this.pages = pages;
        this.legends = legends;
        this.edits = edits;
    }

    /** It changes whenever the book does, and reads no link. */
    public String version(Grant grant) {
        return db.sql("""
                select count(*) || ' ' || coalesce(sum(hashtextextended(concat(comparison_id, is_seen, partner_digest, edition), 0)), 0)
                from agreement_uses left join dataset_edits using (dataset_id) where agreement_id = ? and state = 'succeeded'""").param(grant.id()).query(String.class).single();
    }

    public LinkBook of(Grant grant) {
        if (!LinkPages.haveLinks(grant.terms()) || !grant.terms().isDue(grant.role())) {
            return new LinkBook(grant, "");
        }
        String version = version(grant);
        LinkBook book = kept.getIfPresent(grant.id());
        if (book == null || !book.version.equals(version)) {
            book = read(grant, version);
            kept.put(grant.id(), book);
        }
        return book;
    }

    private LinkBook read(Grant grant, String version) {
        List<Row> rows = db.sql("""
                select comparison_id, ended_at, is_seen, sealed_page, sealed_legend, created_at
                from agreement_uses left join agreement_links using (comparison_id)
                where agreement_id = ? and state = 'succeeded' order by ended_at, comparison_id""")
                .param(grant.id())
                .query((row, _) -> new Row(
                        row.getObject(1, UUID.class),
                        row.getObject(6, OffsetDateTime.class),
                        row.getObject(2, OffsetDateTime.class),
                        row.getBoolean(3),
                        row.getBytes(4),
                        row.getBytes(5)))
                .list();
        Map<UUID, AgreementUses.Use> held =
                uses.held(grant.id()).stream().collect(Collectors.toMap(AgreementUses.Use::comparison, use -> use));
        Map<UUID, BitSet> withdrawn = new HashMap<>();
        var book = new LinkBook(grant, version);
        LinkBook.Builder builder = book.new Builder();
        for (Row row : rows) {
            AgreementUses.Use use = held.get(row.comparison());
            LinkPage page = pages.open(grant.role(), row.comparison(), row.page());
            if (use != null && page.size() > 0) {
                builder.add(
                        use,
                        row.admittedAt(),
                        row.endedAt(),
                        !row.isSeen(),
                        page,
                        legends.open(row.comparison(), row.legend()),
                        withdrawn.computeIfAbsent(use.dataset(), edits::withdrawn));
            }
        }
        return book;
    }
}
