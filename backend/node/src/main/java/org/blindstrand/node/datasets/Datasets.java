package org.blindstrand.node.datasets;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.crypto.Mac;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.CheckedRecords;
import org.blindstrand.formats.Coverage;
import org.blindstrand.formats.EncodedRecords;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.metadata.MetadataColumn;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.formats.panels.LociPanel;
import org.blindstrand.formats.samples.AlleleProfile;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.node.panels.Layouts;
import org.blindstrand.node.storage.HashKey;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The lab's sequences, encrypted at rest. Symbols leave this package only in the form that the engine takes. */
@Component
public record Datasets(
        JdbcClient db,
        TransactionTemplate transaction,
        Vault vault,
        HashKey hashKey,
        List<DatasetUses> uses,
        Layouts layouts,
        Padding padding,
        LayingTurns turns,
        Preparations preparations,
        ApplicationEventPublisher events) {
    private static final int NAMED_USES = 5;

    /** The hash of each of a dataset's records. It is published as an event when the dataset is added. */
    public record Hashed(UUID id, List<byte[]> hashes) {}

    /** Published in the transaction that appends records, with the hashes of the new ones. */
    public record Appended(UUID owner, UUID id, int firstRecord, List<byte[]> hashes) {}

    /** Published once that transaction has committed, before the caller is answered. */
    public record Grown(UUID id) {}

    /**
     * Published in the transaction that withdraws records, once they are erased. It holds the dataset's row for update, which an
     * admission waits for, so a listener must not wait for a grant's lock. A replacement publishes it before {@link Appended}.
     */
    public record Withdrawn(UUID dataset, BitSet numbers) {}

    /** Published once that transaction has committed, before the caller is answered. A repeated request publishes it again. */
    public record Shrunk(UUID owner, UUID dataset) {}

    /** Published in the transaction that replaces records, before {@link Withdrawn}, with the new number for each old one. */
    public record Replacing(UUID dataset, Map<Integer, Integer> successors) {}

    /** Published in the transaction that stores an allele table with metadata, with the columns' row for each new record. */
    public record Described(UUID dataset, List<MetadataColumn> columns, Map<Integer, Integer> rows) {}

    /** Published in the transaction that renames a record, once it has its new name. */
    public record Renamed(UUID dataset, int number) {}

    /** Published in the transaction that deletes a dataset, while its records can still be read. */
    public record Deleting(UUID id) {}

    /** Published once the owner has said what the absent sites are. Records that did not fit some terms may fit now. */
    public record CoverageDeclared(UUID id) {}

    /**
     * What a comparison must store as its selection. Elsewhere in this class, one that names no records means those from the first
     * on, and is refused if any of them has been withdrawn.
     */
    public @Nullable Selection withoutWithdrawn(UUID owner, UUID id, @Nullable Selection selection) {
        return stored(owner, id).withoutWithdrawn(selection);
    }

    /**
     * Lays the selected records onto the terms' panel, if they name one. That may take hours, and other callers take turns with it.
     * Throws a {@link Problem} if they cannot lie there.
     *
     * @param isWatched whether the other lab can tell how long this takes
     */
    public void lay(UUID owner, UUID id, @Nullable Selection selection, Terms terms, boolean isWatched) {
        layouts.of(owner, terms).ifPresent(layout -> {
            var dataset = stored(owner, id);
            requireFit(dataset, layout);
            // On a usual night all are laid, and no record need be looked up.
            if (!new LaidRecords(dataset, layout, selection).hasAllNamed()) {
                laid(dataset, selection, layout, isWatched);
            }
        });
    }

    /**
     * Throws a {@link Problem} if the owner has no such dataset, the selection does not fit it, or what is selected holds
     * a symbol that the terms forbid.
     */
    public CheckedRecords check(UUID owner, UUID id, @Nullable Selection selection, Terms terms, Role role) {
        var dataset = stored(owner, id);
        Layout layout = layouts.of(owner, terms).orElse(null);
        if (layout != null) {
            Laying laying = laid(dataset, selection, layout, role == Role.RESPONDER);
            Coverage coverage = laying.coverage();
            int length = layout.panel().size();
            List<String> names = coverage.records().stream()
                    .map(entry -> entry.part().name())
                    .toList();
            List<Finding> findings = new ArrayList<>();
            if (dataset.format().holdsSequences()) {
                coverage.shortReference(length).ifPresent(findings::add);
                coverage.piecesOfOneSample(laying::genomes, terms, role).ifPresent(findings::add);
            }
            try {
                findings.addAll(coverage.cautions(terms, role));
            } catch (FormatException e) {
                // If the records are a draft's contigs, say that, since it also explains why some of them do not align.
                throw findings.stream()
                        .filter(finding -> finding.code().equals(Coverage.PIECES))
                        .findFirst()
                        .map(pieces -> Problem.of(ErrorCode.DATASET_UNFIT, pieces))
                        .orElseGet(() -> new Problem(ErrorCode.DATASET_UNFIT, e));
            }
            return new CheckedRecords(
                    names, Collections.nCopies(names.size(), length), findings, coverage.blind(terms));
        }
        SymbolStatistics profile = profile(owner, id);
        CheckedRecords records = read(
                dataset, dataset.select(selection), terms, encoded -> encoded.check(role, profile.circularRecords()));
        if (dataset.format() != Format.VCF) {
            return records;
        }
        return Reference.caution(profile.declaredReference().orElse(null), terms)
                .map(records::with)
                .orElse(records);
    }

    /**
     * Reads only the selected records from index {@code from} up to but not including {@code to}.
     *
     * @param lengths the public lengths of all the selected records, as the comparison was agreed
     */
    public List<Sequence> encode(
            UUID owner, UUID id, @Nullable Selection selection, Terms terms, List<Integer> lengths, int from, int to) {
        var dataset = stored(owner, id);
        List<Part> parts = dataset.select(selection, from, to);
        return layouts.of(owner, terms)
                .map(layout -> new Laying(tools(), dataset, layout, selection, parts).encode(terms))
                .orElseGet(() -> read(dataset, parts, terms, encoded -> encoded.encode(lengths.subList(from, to))));
    }

    /** How the first so many of the selected records lie on the terms' panel, but for withdrawn ones. Empty if they name none. */
    public Optional<Coverage> coverage(UUID owner, UUID id, @Nullable Selection selection, Terms terms, int records) {
        return layouts.of(owner, terms).map(layout -> {
            var dataset = stored(owner, id);
            var laying = new Laying(tools(), dataset, layout, selection, dataset.selectRemaining(selection, records));
            laying.complete(true);
            return laying.coverage();
        });
    }

    /** The loci of an allele table. They hold nothing of its rows. */
    public LociPanel loci(UUID owner, UUID id) {
        var dataset = stored(owner, id);
        List<Part> parts =
                dataset.format() == Format.ALLELES ? dataset.select(dataset.withoutWithdrawn(null)) : List.of();
        var samples = new SampleStore(dataset, parts);
        return parts.stream()
                .flatMap(part -> ((AlleleProfile) samples.read(part)).loci().stream())
                .findFirst()
                .orElseThrow(() -> new Problem(
                        ErrorCode.DATASET_UNFIT,
                        "The allele distance compares allele tables, and this dataset holds no allele."));
    }

    /** The reference that a VCF file declares, if the other lab may see its name: never a path or a lab's own name. */
    public Optional<String> publicReference(UUID owner, UUID id) {
        return reference(owner, id).filter(Reference::isPublic).map(Reference::name);
    }

    /** Throws a {@link Problem} if the owner has no such dataset. */
    public String name(UUID owner, UUID id) {
        return stored(owner, id).texts().name();
    }

    public int countSelected(UUID owner, UUID id, @Nullable Selection selection) {
        List<Integer> named = selection == null ? null : selection.records();
        return named == null ? stored(owner, id).liveCount() : named.size();
    }

    /** As it is stored, which is its public length if the records are aligned. */
    public int lengthOfFirst(UUID owner, UUID id, @Nullable Selection selection) {
        var dataset = stored(owner, id);
        Part first = dataset.select(dataset.withoutWithdrawn(selection), 0, 1).getFirst();
        return first.end() - first.start();
    }

    /** Throws a {@link Problem} unless the dataset has each of these records, and none is named twice. */
    public void requireRecords(UUID owner, UUID id, List<Integer> records) {
        stored(owner, id).select(new Selection(records, null, null));
    }

    /** A withdrawn record has no name, so it is called by its place. */
    public String recordName(UUID owner, UUID id, int index) {
        return stored(owner, id)
                .names()
                .between(index, index + 1)
                .findFirst()
                .map(Map.Entry::getValue)
                .orElse("withdrawn record " + (index + 1));
    }

    /** Guesses from the dataset's symbols what kind of sequences it holds. */
    public Kind kind(UUID owner, UUID id) {
        return profile(owner, id).kind();
    }

    public void requireOwned(UUID owner, UUID id) {
        stored(owner, id);
    }

    /** Reads the whole dataset. A withdrawn record gets a hash that no sample has. */
    public Hashed hash(UUID owner, UUID id) {
        var dataset = stored(owner, id);
        List<Part> parts = dataset.whole(dataset.live());
        var samples = new SampleStore(dataset, parts);
        Mac mac = hashKey.newMac();
        byte[][] hashes = new byte[dataset.count()][];
        parts.forEach(part -> hashes[part.index()] = samples.read(part).hash(mac));
        Arrays.setAll(
                hashes,
                i -> Objects.requireNonNullElseGet(
                        hashes[i], () -> UUID.randomUUID().toString().getBytes(StandardCharsets.US_ASCII)));
        return new Hashed(id, List.of(hashes));
    }

    /** Each dataset's owner, by the dataset's id. */
    public Map<UUID, UUID> owners() {
        Map<UUID, UUID> owners = new HashMap<>();
        db.sql("select id, owner_id from datasets").query(row -> {
            owners.put(row.getObject(1, UUID.class), row.getObject(2, UUID.class));
        });
        return owners;
    }

    public long count() {
        return db.sql("select count(*) from datasets").query(Long.class).single();
    }

    /** Keeps the dataset from being deleted, and its records from being withdrawn, until the caller's transaction ends. */
    public void preventDeletion(UUID id) {
        db.sql("select from datasets where id = ? for key share").param(id).query(_ -> {});
    }

    void delete(UUID owner, UUID id) {
        transaction.executeWithoutResult(_ -> {
            // A new comparison's foreign key needs this row too, so none can slip in after the count.
            db.sql("select from datasets where owner_id = ? and id = ? for update")
                    .params(owner, id)
                    .query(_ -> {});
            requireOwned(owner, id);
            List<String> open = describeUses(id);
            if (!open.isEmpty()) {
                String more = open.size() > NAMED_USES ? "; and " + (open.size() - NAMED_USES) + " more" : "";
                throw new Problem(
                        ErrorCode.DATASET_IN_USE,
                        "This dataset is still in use: "
                                + String.join("; ", open.subList(0, Math.min(open.size(), NAMED_USES))) + more
                                + ". Cancel or revoke them, or wait until they end.");
            }
            events.publishEvent(new Deleting(id));
            db.sql("delete from datasets where id = ?").param(id).update();
        });
    }

    Laying.Tools tools() {
        return new Laying.Tools(padding, turns, preparations, this::isInUse);
    }

    private List<String> describeUses(UUID id) {
        return uses.stream().flatMap(some -> some.describeOpenWith(id).stream()).toList();
    }

    boolean isInUse(UUID id) {
        return !describeUses(id).isEmpty();
    }

    private Optional<Reference> reference(UUID owner, UUID id) {
        return profile(owner, id).declaredReference();
    }

    private SymbolStatistics profile(UUID owner, UUID id) {
        return stored(owner, id).profile();
    }

    private StoredDataset stored(UUID owner, UUID id) {
        return StoredDataset.of(db, vault, owner, id);
    }

    private Laying laid(StoredDataset dataset, @Nullable Selection selection, Layout layout, boolean isWatched) {
        requireFit(dataset, layout);
        var laying = new Laying(tools(), dataset, layout, selection, dataset.select(selection));
        laying.complete(isWatched);
        return laying;
    }

    static void requireFit(StoredDataset dataset, Layout layout) {
        try {
            layout.requireFit(
                    dataset.format(), dataset.profile().declaredReference().orElse(null));
        } catch (FormatException e) {
            throw new Problem(ErrorCode.DATASET_UNFIT, e);
        }
    }

    private <T> T read(StoredDataset dataset, List<Part> parts, Terms terms, Function<EncodedRecords, T> reader) {
        Function<Part, byte[]> symbols = masked(dataset, parts, terms);
        try {
            return reader.apply(new EncodedRecords(terms, dataset.format(), parts, symbols));
        } catch (FormatException e) {
            throw new Problem(ErrorCode.INVALID_SYMBOL, e);
        }
    }

    /** Reads the symbols of each of these parts, for terms without a panel. */
    Function<Part, byte[]> masked(StoredDataset dataset, List<Part> parts, Terms terms) {
        var samples = new SampleStore(dataset, parts);
        if (terms.mask().isPresent() && parts.stream().anyMatch(part -> part.start() > 0)) {
            throw new Problem(
                    ErrorCode.INVALID_SELECTION,
                    "A mask counts from the start of the alignment, so it does not go with a region. Mask what lies outside the region instead.");
        }
        UnaryOperator<byte[]> masking = layouts.mask(dataset.owner(), terms)
                .<UnaryOperator<byte[]>>map(mask -> mask::appliedTo)
                .orElse(UnaryOperator.identity());
        return part -> masking.apply(symbolsOf(samples.read(part), part));
    }

    private static byte[] symbolsOf(Sample sample, Part part) {
        try {
            return EncodedRecords.symbolsOfOne(sample, part);
        } catch (FormatException e) {
            throw new Problem(ErrorCode.DATASET_UNFIT, e);
        }
    }
}
