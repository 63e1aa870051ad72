package org.blindstrand.node.agreements;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.panels.Layouts;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Stores the verdicts on collections. A collection is a dataset under some terms, and all grants with those share it, so each record
 * is checked once. A record that fits gets the next place, and keeps it.
 */
@Component
record CheckedCollections(JdbcClient db, TransactionTemplate transaction, Datasets datasets, Layouts layouts) {
    /** A verdict also depends on the role, on what the owner has acknowledged and on the rules of laying. */
    UUID open(UUID owner, UUID dataset, Terms terms, Role role, Acknowledged acknowledged) {
        datasets.requireOwned(owner, dataset);
        String key = dataset
                + terms.canonical()
                + role
                + acknowledged.codes()
                + layouts.of(owner, terms).map(Layout::key).orElse("");
        UUID id = UUID.nameUUIDFromBytes(Hashes.sha256().digest(key.getBytes(UTF_8)));
        db.sql("insert into collections values (?, ?, ?) on conflict do nothing")
                .params(id, dataset, Coded.of(role))
                .update();
        return id;
    }

    /** Those of the wanted records that have no verdict yet. */
    List<Integer> unchecked(UUID id, BitSet wanted) {
        var left = (BitSet) wanted.clone();
        left.andNot(checked(id));
        return left.stream().boxed().toList();
    }

    /** Keeps the verdicts that another replica has stored meanwhile. New findings replace earlier ones of their code. */
    void add(UUID id, Verdicts verdicts) {
        transaction.executeWithoutResult(_ -> findings(id, " for no key update").ifPresent(earlier -> {
            BitSet checked = checked(id);
            OwnRecords all = verdicts.fit();
            OwnRecords fit = all.at(IntStream.range(0, all.lengths().size())
                    .filter(place -> !checked.get(all.indexes().get(place)))
                    .boxed()
                    .toList());
            db.sql(
                            "insert into verdicts select ?, number, ? + n - 1, name, length from unnest(?, ?, ?) with ordinality u(number, name, length, n)")
                    .params(
                            id,
                            count(id),
                            Pairing.array(fit.indexes()),
                            fit.names().toArray(String[]::new),
                            Pairing.array(fit.lengths()))
                    .update();
            List<Verdicts.Unfit> unfit = verdicts.unfit();
            db.sql(
                            "insert into verdicts (collection_id, number, error_code, error_text) select ?, * from unnest(?, ?, ?) on conflict do nothing")
                    .params(id, unfit.stream().mapToInt(Verdicts.Unfit::number).toArray())
                    .param(unfit.stream().map(one -> Coded.of(one.code())).toArray(String[]::new))
                    .param(unfit.stream().map(Verdicts.Unfit::text).toArray(String[]::new))
                    .update();
            List<String> codes = all.findings().stream().map(Finding::code).toList();
            List<Finding> kept = earlier.stream()
                    .filter(finding -> !codes.contains(finding.code()))
                    .toList();
            db.sql("update collections set findings = ?::jsonb where id = ?")
                    .params(Columns.toJson(all.with(kept).findings()), id)
                    .update();
        }));
    }

    /** How many records fit. */
    int count(UUID id) {
        return db.sql("select coalesce(max(place) + 1, 0) from verdicts where collection_id = ?")
                .param(id)
                .query(Integer.class)
                .single();
    }

    List<Integer> lengths(UUID id) {
        return db.sql("select length from verdicts where collection_id = ? and place is not null order by place")
                .param(id)
                .query((row, _) -> row.getInt(1))
                .list();
    }

    /** The records from the place {@code from} up to but not including {@code to}. */
    OwnRecords between(UUID owner, Grant.Growing collection, int from, int to) {
        String name = datasets.name(owner, collection.dataset());
        return db.sql("""
                select array_agg(number) as numbers, array_agg(name) as names, array_agg(length) as lengths
                from (select * from verdicts where collection_id = ? and place >= ? and place < ? order by place) fit""")
                .params(collection.collection(), from, to)
                .query((row, _) -> new OwnRecords(
                        collection.dataset(),
                        name,
                        new Selection(Columns.integers(row, "numbers"), null, null),
                        Columns.texts(row, "names"),
                        Columns.integers(row, "lengths"),
                        List.of()))
                .single();
    }

    /** The stored verdicts on the wanted records. */
    Verdicts on(UUID owner, Grant.Growing collection, BitSet wanted) {
        OwnRecords fit = between(owner, collection, 0, Integer.MAX_VALUE)
                .withFindings(findings(collection.collection(), "").orElse(List.of()));
        List<Verdicts.Unfit> unfit = db.sql(
                        "select number, error_code, error_text from verdicts where collection_id = ? and place is null order by number")
                .param(collection.collection())
                .query((row, _) -> new Verdicts.Unfit(
                        row.getInt(1), Coded.parse(ErrorCode.class, row.getString(2)), row.getString(3)))
                .list();
        return new Verdicts(
                fit.at(IntStream.range(0, fit.lengths().size())
                        .filter(place -> wanted.get(fit.indexes().get(place)))
                        .boxed()
                        .toList()),
                unfit.stream().filter(one -> wanted.get(one.number())).toList());
    }

    /** Has a dataset's records checked again, but for those that are offered: partners know these by their places. */
    void forget(UUID dataset) {
        db.sql("delete from collections where dataset_id = ? and role = 'responder'")
                .param(dataset)
                .update();
        db.sql("delete from verdicts using collections where id = collection_id and dataset_id = ? and place is null")
                .param(dataset)
                .update();
    }

    private BitSet checked(UUID id) {
        var numbers = new BitSet();
        db.sql("select number from verdicts where collection_id = ?").param(id).query(row -> {
            numbers.set(row.getInt(1));
        });
        return numbers;
    }

    private Optional<List<Finding>> findings(UUID id, String lock) {
        return db.sql("select findings from collections where id = ?" + lock)
                .param(id)
                .query((row, _) -> Columns.findings(row))
                .optional();
    }
}
