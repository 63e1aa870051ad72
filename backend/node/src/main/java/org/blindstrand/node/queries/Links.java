package org.blindstrand.node.queries;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.ComparedRecords;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Results;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.receipts.Result;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The links of many comparisons as one list, in which a pair stands once. They are copied from a result when this lab first asks. */
@Component
public record Links(JdbcClient db, Comparisons comparisons, Results results, TransactionTemplate transaction) {

    private static final int BATCH = 5000;
    private static final String SELECT = """
            select * from (
                select distinct on (agreement_id, dataset_id, record, partner_source, partner_record) *
                from (select agreement_id, comparison_id, dataset_id, record, record_name, partner_record, partner_record_name,
                             value, sites, not is_seen as is_new, ended_at as found_at,
                             case when agreement_id = any (:held) then comparison_id else agreement_id end as partner_source
                      from agreement_uses join agreement_links using (comparison_id)
                      where agreement_id = any (:agreements)
                        and (cast(:dataset as uuid) is null or dataset_id = :dataset)
                        and (cast(:query as uuid) is null or query_id = :query)) found
                order by agreement_id, dataset_id, record, partner_source, partner_record, found_at) once
            where is_new or not :onlyNew
            """;

    /** A null keeps all. */
    public record Filter(
            List<Grant> agreements,
            @Nullable UUID dataset,
            @Nullable UUID query,
            boolean onlyNew) {}

    private record Unread(UUID comparisonId, int holderFrom) {}

    public record MostLinked(String recordName, int links) {}

    /** Oldest first, so later links shift no page. It holds only a few at a time. */
    public void forEach(Filter filter, long skip, long most, Consumer<Link> action) {
        var rows = new DataClassRowMapper<>(Link.class);
        JdbcClient.StatementSpec query = select(
                        SELECT + "order by found_at, comparison_id, record, partner_record offset :skip limit :most",
                        filter)
                .param("skip", skip)
                .param("most", most)
                .withFetchSize(BATCH);
        transaction.executeWithoutResult(_ -> {
            try (Stream<Link> links = query.query(rows).stream()) {
                links.forEach(action);
            }
        });
    }

    public int count(Filter filter) {
        return select("select count(*) from (" + SELECT + ") links", filter)
                .query(Integer.class)
                .single();
    }

    /** How many pairs a comparison under the agreement was the first to find. */
    public int countFoundBy(Grant agreement, UUID comparison) {
        return select(
                        "select count(*) from (" + SELECT + ") links where comparison_id = :comparison",
                        new Filter(List.of(agreement), null, null, false))
                .param("comparison", comparison)
                .query(Integer.class)
                .single();
    }

    /** Whether a record may have gained more than so many links since that time. It counts repeats too, which is much quicker. */
    public boolean mayHaveGained(Grant agreement, OffsetDateTime since, int links) {
        readResults(agreement);
        return db.sql("""
                select exists (select from agreement_uses join agreement_links using (comparison_id)
                               where agreement_id = ? and ended_at > ? group by dataset_id, record having count(*) > ?)""")
                .params(agreement.id(), since, links)
                .query(Boolean.class)
                .single();
    }

    /** This lab's record that has gained the most links since that time, if any has gained one. */
    public Optional<MostLinked> mostLinked(Grant agreement, OffsetDateTime since) {
        return select(
                        "select min(record_name) as record_name, count(*) as links from (" + SELECT
                                + ") links where found_at > :since group by dataset_id, record order by links desc limit 1",
                        new Filter(List.of(agreement), null, null, false))
                .param("since", since)
                .query(new DataClassRowMapper<>(MostLinked.class))
                .optional();
    }

    /** Links that nobody has asked for yet stay new. */
    public void markSeen(UUID agreement) {
        db.sql("update agreement_uses set is_seen = true where agreement_id = ? and has_links_read")
                .param(agreement)
                .update();
    }

    private JdbcClient.StatementSpec select(String sql, Filter filter) {
        filter.agreements().forEach(this::readResults);
        return db.sql(sql)
                .param("agreements", filter.agreements().stream().map(Grant::id).toArray(UUID[]::new))
                .param(
                        "held",
                        filter.agreements().stream()
                                .filter(agreement -> agreement.role() == Role.PROPOSER)
                                .map(Grant::id)
                                .toArray(UUID[]::new))
                .param("dataset", filter.dataset())
                .param("query", filter.query())
                .param("onlyNew", filter.onlyNew());
    }

    private void readResults(Grant agreement) {
        Terms terms = agreement.terms();
        if (!terms.hasThreshold() && terms.nearestAmong().isEmpty()) {
            return;
        }
        List<Unread> unread = db.sql(
                        "select comparison_id, holder_from from agreement_uses where agreement_id = ? and state = 'succeeded' and not has_links_read")
                .param(agreement.id())
                .query(new DataClassRowMapper<>(Unread.class))
                .list();
        for (Unread use : unread) {
            transaction.executeWithoutResult(_ -> {
                if (db.sql(
                                        "update agreement_uses set has_links_read = true where comparison_id = ? and not has_links_read")
                                .param(use.comparisonId())
                                .update()
                        > 0) {
                    results.of(use.comparisonId()).ifPresent(result -> copy(agreement.role(), use, result));
                }
            });
        }
    }

    private void copy(Role role, Unread use, Result result) {
        ComparedRecords records =
                comparisons.comparedRecords(use.comparisonId()).orElseThrow();
        boolean holds = role == Role.PROPOSER;
        ToIntFunction<PairResult> own = holds ? PairResult::proposer : PairResult::responder;
        ToIntFunction<PairResult> theirs = holds ? PairResult::responder : PairResult::proposer;
        int theirFirst = holds ? 0 : use.holderFrom();
        result.links()
                .gather(Gatherers.windowFixed(BATCH))
                .forEach(pairs -> db.sql("""
                insert into agreement_links select ?, * from unnest(?, ?, ?, ?, ?::numeric[], ?)
                on conflict (comparison_id, record, partner_record) do update set partner_record_name = excluded.partner_record_name""")
                        .param(use.comparisonId())
                        .param(pairs.stream().mapToInt(own).map(records::number).toArray())
                        .param(pairs.stream()
                                .mapToInt(theirs)
                                .map(index -> theirFirst + index)
                                .toArray())
                        .param(pairs.stream()
                                .mapToInt(own)
                                .mapToObj(records.names()::get)
                                .toArray(String[]::new))
                        .param(pairs.stream()
                                .mapToInt(theirs)
                                .mapToObj(records::partnerName)
                                .toArray(String[]::new))
                        .param(pairs.stream()
                                .map(pair -> Objects.toString(pair.value(), null))
                                .toArray(String[]::new))
                        .param(pairs.stream().map(PairResult::sites).toArray(Integer[]::new))
                        .update());
    }
}
