package org.blindstrand.node.agreements;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.panels.Layouts;
import org.blindstrand.node.queries.Places;
import org.blindstrand.node.queries.SealedFindings;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Stores the verdicts on collections. A collection is a dataset under some terms, and all grants with those share it, so each record
 * is checked once. A record that fits gets the next place, which no other gets after it has been withdrawn.
 */
@Component
record CheckedCollections(
        JdbcClient db,
        TransactionTemplate transaction,
        Datasets datasets,
        Layouts layouts,
        Records records,
        Vault vault) {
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

    /**
     * Keeps the verdicts that another replica has stored meanwhile. New findings replace earlier ones of their code. Throws a
     * {@link Problem} if one of the records has just been withdrawn, since a verdict would bring its name back.
     */
    void add(UUID id, Verdicts verdicts, BitSet blind) {
        transaction.executeWithoutResult(_ -> {
            UUID dataset = verdicts.fit().datasetId();
            datasets.preventDeletion(dataset);
            BitSet withdrawn = records.withdrawn(dataset);
            if (verdicts.fit().indexes().stream().anyMatch(withdrawn::get)
                    || verdicts.unfit().stream().anyMatch(one -> withdrawn.get(one.number()))) {
                throw changedMeanwhile();
            }
            store(id, verdicts, blind);
        });
    }

    private void store(UUID id, Verdicts verdicts, BitSet blind) {
        findings(id, " for no key update").ifPresent(earlier -> {
            BitSet checked = checked(id);
            OwnRecords all = verdicts.fit();
            OwnRecords fit = all.at(IntStream.range(0, all.lengths().size())
                    .filter(place -> !checked.get(all.indexes().get(place)))
                    .boxed()
                    .toList());
            db.sql(
                            "insert into verdicts (collection_id, number, place, length, is_blind) select ?, number, ? + n - 1, length, number = any (?) from unnest(?, ?) with ordinality u(number, length, n)")
                    .params(
                            id,
                            count(id),
                            blind.stream().toArray(),
                            Pairing.array(fit.indexes()),
                            Pairing.array(fit.lengths()))
                    .update();
            List<Verdicts.Unfit> unfit = verdicts.unfit();
            db.sql(
                            "insert into verdicts (collection_id, number, error_code, sealed_error) select ?, * from unnest(?, ?, ?) on conflict do nothing")
                    .params(id, unfit.stream().mapToInt(Verdicts.Unfit::number).toArray())
                    .param(unfit.stream().map(one -> Coded.of(one.code())).toArray(String[]::new))
                    .param(unfit.stream()
                            .map(one -> vault.sealJson(Vault.place(id, "error"), one.text()))
                            .toArray(byte[][]::new))
                    .update();
            List<String> codes = all.findings().stream().map(Finding::code).toList();
            List<Finding> kept = earlier.stream()
                    .filter(finding -> !codes.contains(finding.code()))
                    .toList();
            setFindings(id, all.with(kept).findings());
        });
    }

    /** How many places have been given out. */
    private int count(UUID id) {
        return db.sql("select coalesce(max(place) + 1, 0) from verdicts where collection_id = ?")
                .param(id)
                .query(Integer.class)
                .single();
    }

    /** The records that fit or once did, by their places. */
    record Placed(List<Integer> numbers, List<Integer> lengths, Places places) {
        /** Of those that have not been withdrawn. */
        List<Integer> offeredLengths() {
            return places.block(0, places.count(), new BitSet())
                    .places()
                    .mapToObj(lengths::get)
                    .toList();
        }
    }

    Placed placed(Grant.Growing collection) {
        BitSet withdrawn = records.withdrawn(collection.dataset());
        List<Integer> numbers = new ArrayList<>();
        List<Integer> lengths = new ArrayList<>();
        var gaps = new BitSet();
        db.sql("select number, length from verdicts where collection_id = ? and place is not null order by place")
                .param(collection.collection())
                .query(row -> {
                    gaps.set(numbers.size(), withdrawn.get(row.getInt(1)));
                    numbers.add(row.getInt(1));
                    lengths.add(row.getInt(2));
                });
        return new Placed(numbers, lengths, new Places(numbers.size(), gaps));
    }

    /** The records at some of those places. Throws a {@link Problem} if one has just been withdrawn. */
    OwnRecords at(UUID owner, UUID dataset, Placed placed, IntStream places) {
        List<Integer> chosen = places.boxed().toList();
        List<Integer> numbers = chosen.stream().map(placed.numbers()::get).toList();
        var wanted = new BitSet();
        numbers.forEach(wanted::set);
        Map<Integer, String> names = records.names(dataset, wanted);
        if (names.size() < numbers.size()) {
            throw changedMeanwhile();
        }
        return new OwnRecords(
                dataset,
                datasets.name(owner, dataset),
                new Selection(numbers, null, null),
                numbers.stream().map(number -> names.getOrDefault(number, "")).toList(),
                chosen.stream().map(placed.lengths()::get).toList(),
                List.of());
    }

    static Problem changedMeanwhile() {
        return new Problem(ErrorCode.NODE_BUSY, "The dataset changed while its records were checked.");
    }

    /** The stored verdicts on the wanted records. */
    Verdicts on(UUID owner, Grant.Growing collection, BitSet wanted) {
        UUID id = collection.collection();
        Placed placed = placed(collection);
        OwnRecords fit = at(
                owner,
                collection.dataset(),
                placed,
                IntStream.range(0, placed.numbers().size())
                        .filter(place -> wanted.get(placed.numbers().get(place))));
        return new Verdicts(
                fit.withFindings(findings(id, "").orElse(List.of())).with(blind(collection, wanted)),
                unfit(id, wanted));
    }

    /** Why some of the collection's records have no true results. */
    List<Finding> gaps(Grant.Growing collection) {
        BitSet live = records.live(collection.dataset());
        return Stream.concat(Verdicts.leftOut(unfit(collection.collection(), live)), blind(collection, live).stream())
                .toList();
    }

    /** An error can name another record than its own, so all that are left out are checked again. */
    void eraseNames(UUID dataset, BitSet numbers) {
        List<UUID> ids = db.sql("select id from collections where dataset_id = ?")
                .param(dataset)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
        for (UUID id : ids) {
            findings(id, " for no key update")
                    .ifPresent(findings -> setFindings(
                            id,
                            findings.stream()
                                    .filter(one -> !SealedFindings.namesAny(one.text(), numbers))
                                    .toList()));
        }
        forgetUnfit(dataset);
    }

    private List<Verdicts.Unfit> unfit(UUID id, BitSet wanted) {
        return db
                .sql(
                        "select number, error_code, sealed_error from verdicts where collection_id = ? and place is null order by number")
                .param(id)
                .query((row, _) -> new Verdicts.Unfit(
                        row.getInt(1),
                        Coded.parse(ErrorCode.class, row.getString(2)),
                        vault.openJson(Vault.place(id, "error"), row.getBytes(3), String.class)))
                .list()
                .stream()
                .filter(one -> wanted.get(one.number()))
                .toList();
    }

    /** Names those of the wanted records that take part, but can match no other. */
    private List<Finding> blind(Grant.Growing collection, BitSet wanted) {
        BitSet blind = numbers("is_blind and collection_id = ?", collection.collection());
        blind.and(wanted);
        return blind.isEmpty() ? List.of() : List.of(Verdicts.blind(records.names(collection.dataset(), blind)));
    }

    private void setFindings(UUID id, List<Finding> findings) {
        db.sql("update collections set sealed_findings = ? where id = ?")
                .param(SealedFindings.seal(vault, id, findings))
                .param(id)
                .update();
    }

    /** Has a dataset's records checked again, but for those that are offered: partners know these by their places. */
    void forget(UUID dataset) {
        db.sql("delete from collections where dataset_id = ? and role = 'responder'")
                .param(dataset)
                .update();
        forgetUnfit(dataset);
    }

    private void forgetUnfit(UUID dataset) {
        db.sql("delete from verdicts using collections where id = collection_id and dataset_id = ? and place is null")
                .param(dataset)
                .update();
    }

    private BitSet checked(UUID id) {
        return numbers("collection_id = ?", id);
    }

    private BitSet numbers(String condition, UUID id) {
        return db.sql("select array_agg(number) as numbers from verdicts where " + condition)
                .param(id)
                .query((row, _) -> Columns.bits(row, "numbers"))
                .single();
    }

    private Optional<List<Finding>> findings(UUID id, String lock) {
        return db.sql("select sealed_findings from collections where id = ?" + lock)
                .param(id)
                .query((row, _) -> SealedFindings.open(vault, id, row.getBytes(1)))
                .optional();
    }
}
