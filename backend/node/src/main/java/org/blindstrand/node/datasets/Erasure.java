package org.blindstrand.node.datasets;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.blindstrand.formats.Composition;
import org.blindstrand.formats.Selection.Part;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Removes all that this package holds of some of a dataset's records. The caller holds the dataset's lock. */
final class Erasure {
    private Erasure() {}

    /** Takes whole records that have not been withdrawn, in their order. */
    static void erase(StoredDataset dataset, List<Part> parts) {
        JdbcClient db = dataset.db();
        var numbers = new BitSet();
        parts.forEach(part -> numbers.set(part.index()));
        var samples = new SampleStore(dataset, parts);
        SymbolStatistics profile = dataset.profile();
        Map<String, Long> symbols =
                parts.size() == dataset.liveCount() || profile.composition().isEmpty()
                        ? profile.composition()
                        : composition(samples, parts);

        // A ledger's entry, a comparison and a laid record each need this row. So each is seen from here on, or waits
        // and sees this.
        db.sql("select from datasets where id = ? for update")
                .param(dataset.id())
                .query(_ -> {});
        parts.stream()
                .collect(Collectors.groupingBy(part -> samples.sourceOf(part.index())))
                .forEach((source, own) -> {
                    if (source.isPacked()) {
                        SampleWriter.remove(db, source.upload(), places(dataset, own));
                    } else {
                        new EarlierSamples(dataset).erase(source.upload(), source.firstRecord(), own);
                    }
                });
        int[] listed = numbers.stream().toArray();
        db.sql("delete from laid_records where dataset_id = ? and number = any (?)")
                .params(dataset.id(), listed)
                .update();
        db.sql("""
                        update records
                        set withdrawn_at = now(), length = null, place = null, block_offset = null, sealed_facts = null,
                            digest = null, first_name_tag = null
                        where dataset_id = ? and number = any (?)""").params(dataset.id(), listed).update();
        db.sql("update datasets set withdrawn_count = withdrawn_count + ? where id = ?")
                .params(parts.size(), dataset.id())
                .update();
        dataset.names().remove(numbers);
        dataset.store(profile.without(numbers, symbols));
    }

    private static Map<String, Long> composition(SampleStore samples, List<Part> parts) {
        var all = new Composition();
        parts.forEach(part -> all.add(Composition.of(samples.read(part).symbols())));
        return all.toMap();
    }

    private static BitSet places(StoredDataset dataset, List<Part> parts) {
        var numbers = new BitSet();
        parts.forEach(part -> numbers.set(part.index()));
        var places = new BitSet();
        dataset.forEachRow("place", numbers, row -> places.set(row.getInt(2)));
        return places;
    }
}
