package org.blindstrand.node.datasets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.storage.HashKey;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Withdraws and renames records. The audit log gets their indexes, and never their names. */
@Component
record RecordChanges(
        JdbcClient db,
        TransactionTemplate transaction,
        Vault vault,
        HashKey hashKey,
        Audit audit,
        Owners owners,
        ApplicationEventPublisher events) {

    /** Passes over those that are withdrawn already. Throws a {@link Problem}, having changed nothing, if an index was never given out. */
    void withdraw(UUID owner, UUID id, List<Integer> indexes) {
        withdraw(owner, id, "record.withdrawn", dataset -> {
            var numbers = new BitSet();
            indexes.forEach(index -> numbers.set(known(dataset, index)));
            return numbers;
        });
    }

    /** The records are chosen under the dataset's lock. */
    void withdraw(UUID owner, UUID id, String action, Function<StoredDataset, BitSet> choice) {
        transaction.executeWithoutResult(_ -> {
            var dataset = StoredDataset.locked(db, vault, owner, id);
            List<String> names = erase(dataset, choice.apply(dataset), action);
            DatasetTexts texts = dataset.texts();
            if (names.stream().anyMatch(texts::isNamedAfter)) {
                dataset.store(texts.withName(DatasetTexts.UNNAMED));
            }
        });
        events.publishEvent(new Datasets.Shrunk(owner, id));
    }

    /** Returns the names that the records had. The caller holds the dataset's lock, and publishes {@link Datasets.Shrunk} after its commit. */
    List<String> erase(StoredDataset dataset, BitSet asked, String action) {
        List<Part> parts = dataset.whole(asked);
        List<String> names = parts.stream().map(Part::name).toList();
        if (!parts.isEmpty()) {
            var numbers = new BitSet();
            parts.forEach(part -> numbers.set(part.index()));
            Erasure.erase(dataset, parts);
            DatasetTexts texts = dataset.texts();
            dataset.store(
                    parts.size() == dataset.liveCount()
                            ? texts.withFindings(List.of())
                            : texts.withoutFindingsThatQuote(names));
            note(dataset, action, numbers);
            events.publishEvent(new Datasets.Withdrawn(dataset.id(), numbers));
        }
        return names;
    }

    void rename(UUID owner, UUID id, int index, String name) {
        transaction.executeWithoutResult(_ -> {
            var dataset = StoredDataset.locked(db, vault, owner, id);
            String old = dataset.select(null, known(dataset, index), index + 1)
                    .getFirst()
                    .name();
            if (old.equals(name)) {
                return;
            } else if (dataset.names()
                    .between(0, dataset.count())
                    .anyMatch(other -> other.getValue().equals(name))) {
                throw Problem.ofField(ErrorCode.RECORD_EXISTS, "name", "Another record of this dataset has that name.");
            }
            dataset.names().put(Map.of(index, name));
            db.sql(
                            "update records set first_name_tag = coalesce(first_name_tag, ?) where dataset_id = ? and number = ?")
                    .params(KnownRecords.tag(hashKey.newMac(), old), id, index)
                    .update();
            // Nothing could find the old name there once the record is withdrawn.
            DatasetTexts texts = dataset.texts().withoutFindingsThatQuote(List.of(old));
            dataset.store(texts.isNamedAfter(old) ? texts.withName(name) : texts);
            var number = new BitSet();
            number.set(index);
            note(dataset, "record.renamed", number);
            events.publishEvent(new Datasets.Renamed(id, index));
        });
    }

    private static int known(StoredDataset dataset, @Nullable Integer index) {
        if (index == null || index < 0 || index >= dataset.count()) {
            throw Problem.notFound("record");
        }
        return index;
    }

    private void note(StoredDataset dataset, String action, BitSet numbers) {
        List<String> runs = new ArrayList<>();
        int end = 0;
        for (int start = numbers.nextSetBit(0); start >= 0; start = numbers.nextSetBit(end)) {
            end = numbers.nextClearBit(start);
            runs.add(start + (end - start > 1 ? " to " + (end - 1) : ""));
        }
        String detail = (numbers.cardinality() == 1 ? "index " : "indexes ") + String.join(", ", runs);
        audit.record(owners.name(dataset.owner()), action, dataset.id(), detail);
    }
}
