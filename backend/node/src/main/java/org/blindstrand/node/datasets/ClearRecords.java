package org.blindstrand.node.datasets;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.CheckedRecords;
import org.blindstrand.formats.Coverage;
import org.blindstrand.formats.EncodedRecords;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.panels.Layouts;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Gives a dataset's records as a comparison takes them, for the node to compare with each other. Nothing is padded, so no partner may
 * wait for it. The caller has checked who owns the dataset.
 */
@Component
public record ClearRecords(JdbcClient db, Vault vault, Datasets datasets, Layouts layouts, Records records) {
    private static final int PAGE = 500;

    private static final Set<ErrorCode> OF_ONE_RECORD =
            EnumSet.of(ErrorCode.DATASET_UNFIT, ErrorCode.COVERAGE_UNKNOWN, ErrorCode.INVALID_SELECTION);

    /** Throws a {@link Problem} if the dataset or the terms' panel is gone. */
    public Snapshot of(UUID id, Terms terms, @Nullable Selection selection) {
        StoredDataset dataset = db.sql(
                        "select owner_id, id, format, record_count, withdrawn_count from datasets where id = ?")
                .param(id)
                .query((row, _) -> StoredDataset.of(db, vault, row))
                .optional()
                .orElseThrow(() -> Problem.notFound("dataset"));
        return new Snapshot(dataset, terms, Objects.requireNonNullElse(selection, Selection.ALL));
    }

    /** The selected records that a dataset had when it was looked up. */
    public final class Snapshot {
        private final StoredDataset dataset;
        private final Terms terms;
        private final Selection region;
        private final @Nullable Layout layout;
        private final BitSet live;

        private Snapshot(StoredDataset dataset, Terms terms, Selection selection) {
            this.dataset = dataset;
            this.terms = terms;
            region = new Selection(null, selection.from(), selection.to());
            layout = layouts.of(dataset.owner(), terms).orElse(null);
            live = dataset.live();
            if (selection.records() != null) {
                var selected = new BitSet();
                selection.records().forEach(selected::set);
                live.and(selected);
            }
        }

        /** How many numbers the dataset has given out. */
        public int count() {
            return dataset.count();
        }

        /** Those that have not been withdrawn. */
        public BitSet live() {
            return (BitSet) live.clone();
        }

        /**
         * Stands for what the first so many numbers mean. An append or a withdrawal leaves it as it is. It changes when a restore gives a
         * number to another record, with the rules of laying, and with the owner's word on absent sites.
         */
        public UUID stamp(int count) {
            var last = new BitSet();
            last.set(Math.max(0, count - 1));
            int declared = db.sql(
                            "select count(*) from dataset_uploads where dataset_id = ? and first_record < ? and absent_is_reference")
                    .params(dataset.id(), count)
                    .query(Integer.class)
                    .single();
            return Hashes.id(records.ids(dataset.id(), last), declared, layout == null ? "" : layout.key());
        }

        /** The length of the longest record or its region, as it is stored. */
        public int longest() {
            int longest = db.sql(
                            "select coalesce(max(length), 0) from records where dataset_id = ? and number = any (?)")
                    .params(dataset.id(), live.stream().toArray())
                    .query(Integer.class)
                    .single();
            int end = Math.min(longest, Objects.requireNonNullElse(region.to(), longest));
            return layout == null
                    ? Math.max(0, end - Objects.requireNonNullElse(region.from(), 1) + 1)
                    : layout.panel().size();
        }

        /**
         * Reads records in their order, as long as the reader wants more. It passes over one that has just been withdrawn, that does
         * not fit the terms, or of which so little is known that it would seem close to every other.
         *
         * @return the numbers that it has read or passed over
         */
        public BitSet read(BitSet numbers, BooleanSupplier wantsMore, ObjIntConsumer<Sequence> reader) {
            var done = new BitSet();
            for (List<Integer> page :
                    numbers.stream().boxed().gather(Gatherers.windowFixed(PAGE)).toList()) {
                List<Part> parts = regions(page);
                List<Part> laid = layout == null ? parts : thatLie(parts, layout);
                Iterator<Optional<Sequence>> encoded = layout == null ? asStored(parts) : onPanel(laid, layout);
                for (Part part : laid) {
                    encoded.next().ifPresent(record -> reader.accept(record, part.index()));
                    if (!wantsMore.getAsBoolean()) {
                        page.stream().filter(number -> number <= part.index()).forEach(done::set);
                        return done;
                    }
                }
                page.forEach(done::set);
            }
            return done;
        }

        private List<Part> regions(List<Integer> page) {
            var numbers = new BitSet();
            page.forEach(numbers::set);
            return dataset.whole(numbers).stream()
                    .flatMap(whole -> ifFit(() -> new Selection(List.of(whole.index()), region.from(), region.to())
                                    .of(dataset.format(), dataset.count(), _ -> whole)
                                    .getFirst())
                            .stream())
                    .toList();
        }

        private Iterator<Optional<Sequence>> asStored(List<Part> parts) {
            Function<Part, byte[]> symbols = datasets.masked(dataset, parts, terms);
            return parts.stream()
                    .map(part -> ifFit(() -> {
                        byte[] own = symbols.apply(part);
                        var alone = new EncodedRecords(terms, dataset.format(), List.of(part), _ -> own.clone());
                        CheckedRecords checked = alone.check(Role.RESPONDER, Set.of());
                        return checked.findings().stream().anyMatch(CheckedRecords::tellsOfFalseLinks)
                                ? null
                                : alone.encode(checked.lengths()).getFirst();
                    }))
                    .iterator();
        }

        /** Lays them, and returns those that take part. */
        private List<Part> thatLie(List<Part> parts, Layout onto) {
            return ifFit(() -> coverage(parts, onto))
                    .map(List::of)
                    .orElseGet(() -> parts.stream()
                            .flatMap(part -> ifFit(() -> coverage(List.of(part), onto)).stream())
                            .toList())
                    .stream()
                    .flatMap(coverage -> coverage.withoutFalseLinks(terms).stream())
                    .toList();
        }

        private Coverage coverage(List<Part> parts, Layout onto) {
            Datasets.requireFit(dataset, onto);
            var laying = new Laying(datasets.tools(), dataset, onto, region, parts);
            laying.complete(false);
            return laying.coverage();
        }

        private Iterator<Optional<Sequence>> onPanel(List<Part> laid, Layout onto) {
            return new Laying(datasets.tools(), dataset, onto, region, laid)
                    .encodeUnpadded(terms)
                    .map(Optional::of)
                    .iterator();
        }
    }

    private static <T> Optional<T> ifFit(Supplier<@Nullable T> work) {
        try {
            return Optional.ofNullable(work.get());
        } catch (FormatException _) {
            return Optional.empty();
        } catch (Problem problem) {
            if (!OF_ONE_RECORD.contains(problem.code())) {
                throw problem;
            }
            return Optional.empty();
        }
    }
}
