package org.blindstrand.node.datasets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    /** Which ambiguity counts is known only after the last record. */
    private record Summary(int length, int contigs, Ambiguity asNucleotides, Ambiguity asProtein) {}

    final UUID id = UUID.randomUUID();
    final List<byte[]> hashes = new ArrayList<>();

    private final JdbcClient db;
    private final Vault vault;
    private final SampleWriter samples;
    private final Mac mac;
    private final Composition composition = new Composition();
    private final List<Summary> summaries = new ArrayList<>();

    Upload(JdbcClient db, Vault vault, Mac mac) {
        this.db = db;
        this.vault = vault;
        samples = new SampleWriter(db, vault, id);
        this.mac = mac;
    }

    void add(Sample sample) {
        samples.add(sample);
        hashes.add(sample.hash(mac));
        summaries.add(
                switch (sample) {
                    case Assembly assembly -> summarize(assembly);
                    case AlleleProfile profile ->
                        new Summary(sample.length(), 1, new Ambiguity(profile.missing(), 0), NONE);
                    case VariantCalls _, Text _ -> new Summary(sample.length(), 1, NONE, NONE);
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

    /** Makes these the dataset's records from {@code firstRecord} on, in the caller's transaction. */
    void attach(UUID dataset, int firstRecord, List<String> names, Kind kind) {
        int attached = db.sql("update dataset_uploads set dataset_id = ?, first_record = ? where id = ?")
                .params(dataset, firstRecord, id)
                .update();
        if (attached == 0) {
            throw Problem.invalidRequest("The upload took more than a day. Nothing was stored.");
        }
        for (int from = 0; from < names.size(); from += StoredDataset.PAGE) {
            int to = Math.min(names.size(), from + StoredDataset.PAGE);
            db.sql("""
                            insert into records (dataset_id, number, length, name, sealed_facts)
                            select ?, ? + place - 1, length, name, facts
                            from unnest(?::integer[], ?::text[], ?::bytea[]) with ordinality r (length, name, facts, place)""")
                    .params(dataset, firstRecord + from)
                    .param(summaries.subList(from, to).stream()
                            .mapToInt(Summary::length)
                            .toArray())
                    .param(names.subList(from, to).toArray(String[]::new))
                    .param(IntStream.range(from, to)
                            .mapToObj(i -> facts(summaries.get(i), kind).seal(vault, dataset, firstRecord + i))
                            .toArray(byte[][]::new))
                    .update();
        }
    }

    /** The profile of a dataset that has these records after its earlier ones. */
    SymbolStatistics after(SymbolStatistics earlier, int firstRecord, Listing file) {
        Map<String, Long> counts = new TreeMap<>(earlier.composition());
        composition.toMap().forEach((symbol, count) -> counts.merge(symbol, count, Long::sum));
        Set<Integer> circular = new TreeSet<>(earlier.circularRecords());
        file.circular().forEach(index -> circular.add(firstRecord + index));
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
                counts.count("X") == 0 ? NONE : Ambiguity.in(symbols, Kind.PROTEIN));
    }

    private static RecordFacts facts(Summary summary, Kind kind) {
        return new RecordFacts(kind == Kind.PROTEIN ? summary.asProtein() : summary.asNucleotides(), summary.contigs());
    }
}
