package org.blindstrand.node.datasets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import org.blindstrand.formats.Composition;
import org.blindstrand.formats.Listing;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.samples.AlleleProfile;
import org.blindstrand.formats.samples.Assembly;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.formats.samples.Text;
import org.blindstrand.formats.samples.VariantCalls;
import org.blindstrand.node.datasets.SymbolStatistics.Ambiguity;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One file on its way into storage. It keeps a few numbers for each record, and no symbols. */
final class Upload {
    private static final Ambiguity NONE = new Ambiguity(0, 0);
    private static final int[] UNCOUNTED = {};

    /** Which ambiguity counts is known only after the last record. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Summary(int length, int contigs, Ambiguity asNucleotides, Ambiguity asProtein, int[] symbols) {}

    final UUID id = UUID.randomUUID();
    final List<byte[]> hashes = new ArrayList<>();
    final List<byte[]> digests = new ArrayList<>();
    final boolean absentIsReference;

    private final JdbcClient db;
    private final Vault vault;
    private final SampleWriter samples;
    private final Mac mac;
    private final Composition composition = new Composition();
    private final List<Summary> summaries = new ArrayList<>();

    Upload(JdbcClient db, Vault vault, Mac mac, boolean absentIsReference) {
        this.absentIsReference = absentIsReference;
        this.db = db;
        this.vault = vault;
        samples = new SampleWriter(db, vault, id);
        this.mac = mac;
    }

    void add(Sample sample) {
        samples.add(sample);
        hashes.add(sample.hash(mac));
        digests.add(sample.digest(mac));
        summaries.add(
                switch (sample) {
                    case Assembly assembly -> summarize(assembly);
                    case AlleleProfile profile ->
                        new Summary(sample.length(), 1, new Ambiguity(profile.missing(), 0), NONE, UNCOUNTED);
                    case VariantCalls _, Text _ -> new Summary(sample.length(), 1, NONE, NONE, UNCOUNTED);
                });
    }

    void finish() {
        samples.flush();
    }

    Kind kind(Format format) {
        return switch (format) {
            case VCF -> Kind.VARIANTS;
            case TEXT, ALLELES -> Kind.TEXT;
            default -> composition.isProtein() ? Kind.PROTEIN : Kind.NUCLEOTIDE;
        };
    }

    /**
     * Makes the samples at these places the dataset's next records, and drops the others. The caller holds the dataset's lock, and
     * counts them.
     *
     * @return their hashes
     */
    List<byte[]> attach(StoredDataset dataset, int firstRecord, SortedMap<Integer, String> namesByPlace, Listing file) {
        int attached = db.sql("update dataset_uploads set dataset_id = ?, first_record = ? where id = ?")
                .params(dataset.id(), firstRecord, id)
                .update();
        if (attached == 0) {
            throw Problem.invalidRequest("The upload took more than a day. Nothing was stored.");
        }
        List<Integer> places = List.copyOf(namesByPlace.keySet());
        SymbolStatistics profile = after(dataset.profile(), firstRecord, places, file);
        dataset.store(profile);
        for (int from = 0; from < places.size(); from += StoredDataset.PAGE) {
            insert(
                    dataset.id(),
                    firstRecord + from,
                    places.subList(from, Math.min(places.size(), from + StoredDataset.PAGE)),
                    profile.kind());
        }
        Map<Integer, String> names = new HashMap<>();
        namesByPlace.values().forEach(name -> names.put(firstRecord + names.size(), name));
        dataset.names().put(names);
        if (places.size() < summaries.size()) {
            var dropped = new BitSet();
            dropped.set(0, summaries.size());
            places.forEach(dropped::clear);
            SampleWriter.remove(db, id, dropped);
        }
        return places.stream().map(hashes::get).toList();
    }

    private void insert(UUID dataset, int firstRecord, List<Integer> places, Kind kind) {
        db.sql("""
                        insert into records (dataset_id, number, place, length, digest, sealed_facts)
                        select ?, ? + n - 1, place, length, digest, facts
                        from unnest(?::integer[], ?::integer[], ?::bytea[], ?::bytea[]) with ordinality r (place, length, digest, facts, n)""")
                .params(dataset, firstRecord)
                .param(places.toArray(Integer[]::new))
                .param(places.stream()
                        .mapToInt(place -> summaries.get(place).length())
                        .toArray())
                .param(places.stream().map(digests::get).toArray(byte[][]::new))
                .param(IntStream.range(0, places.size())
                        .mapToObj(i -> facts(summaries.get(places.get(i)), kind).seal(vault, dataset, firstRecord + i))
                        .toArray(byte[][]::new))
                .update();
    }

    /** The profile of a dataset that has the samples at these places after its earlier records. */
    private SymbolStatistics after(SymbolStatistics earlier, int firstRecord, List<Integer> places, Listing file) {
        var added = new Composition();
        Set<Integer> circular = new TreeSet<>(earlier.circularRecords());
        for (int i = 0; i < places.size(); i++) {
            added.add(summaries.get(places.get(i)).symbols());
            if (file.circular().contains(places.get(i))) {
                circular.add(firstRecord + i);
            }
        }
        Map<String, Long> counts = new TreeMap<>(earlier.composition());
        added.toMap().forEach((symbol, count) -> counts.merge(symbol, count, Long::sum));
        SymbolStatistics.Variants variants = earlier.variants();
        return new SymbolStatistics(
                earlier.kind(),
                counts,
                earlier.records(),
                variants == null
                        ? null
                        : new SymbolStatistics.Variants(
                                variants.counts(), Reference.common(variants.reference(), file.reference())),
                circular.isEmpty() ? null : circular);
    }

    private Summary summarize(Assembly assembly) {
        byte[] symbols = assembly.symbols();
        var counts = Composition.of(symbols);
        composition.add(counts);
        return new Summary(
                symbols.length,
                assembly.contigs().size(),
                counts.count("ACGTU-.") == symbols.length ? NONE : Ambiguity.in(symbols, Kind.NUCLEOTIDE),
                counts.count("X") == 0 ? NONE : Ambiguity.in(symbols, Kind.PROTEIN),
                counts.compact());
    }

    private static RecordFacts facts(Summary summary, Kind kind) {
        return new RecordFacts(kind == Kind.PROTEIN ? summary.asProtein() : summary.asNucleotides(), summary.contigs());
    }
}
