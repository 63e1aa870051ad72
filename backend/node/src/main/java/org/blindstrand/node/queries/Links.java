package org.blindstrand.node.queries;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.graphs.UnionFind;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The links of many comparisons as one list, in which a pair stands once. */
@Component
public class Links {
    /** The names of so many links are looked up together. */
    private static final int WINDOW = 50_000;

    /** The links that an agreement has found for one of this lab's datasets. */
    public record Source(UUID agreement, UUID dataset) {}

    /** A null keeps all. */
    public record Filter(
            List<Grant> agreements,
            Set<Source> hidden,
            @Nullable UUID dataset,
            @Nullable UUID query,
            boolean onlyNew) {
        private boolean keeps(LinkBook.Batch batch) {
            AgreementUses.Use use = batch.use();
            return (dataset == null || dataset.equals(use.dataset()))
                    && (query == null || query.equals(use.query()))
                    && (batch.isNew() || !onlyNew)
                    && !hidden.contains(new Source(use.agreement(), use.dataset()));
        }

        /** A query has found its links even if an earlier one had. */
        private BitSet linksOf(LinkBook.Batch batch) {
            return query == null ? batch.first() : batch.live();
        }
    }

    public interface Visitor {
        /** The pseudonym is as {@link LinkBook.Partner#pseudonym} has it. */
        void visit(UUID dataset, int record, String partnerPseudonym, @Nullable BigDecimal value);
    }

    private record Found(LinkBook.Batch batch, int link) {
        Link.End own() {
            return new Link.End(batch.use().dataset(), batch.page().record(link));
        }
    }

    /** All that a numbering of clusters follows from. */
    private record Context(
            List<String> books,
            Set<Source> hidden,
            @Nullable UUID dataset) {}

    /** The cluster of each of this lab's linked records. */
    private final Cache<Context, Map<Link.End, Integer>> numbered = Caffeine.newBuilder()
            .maximumWeight(500_000)
            .weigher((Context _, Map<Link.End, Integer> clusters) -> 1000 + clusters.size())
            .expireAfterAccess(Duration.ofMinutes(30))
            .build();

    private final JdbcClient db;
    private final LinkBooks books;
    private final Records records;
    private final Legends legends;

    Links(JdbcClient db, LinkBooks books, Records records, Legends legends) {
        this.db = db;
        this.books = books;
        this.records = records;
        this.legends = legends;
    }

    /**
     * Oldest first, so later links shift no page.
     *
     * @param context the links that the clusters are made of
     */
    public void forEach(Filter shown, Filter context, long skip, long most, Consumer<Link> action) {
        Map<UUID, LinkBook> read = new HashMap<>();
        Function<Grant, LinkBook> book = grant -> read.computeIfAbsent(grant.id(), _ -> books.of(grant));
        // Even the nearest record may be far, so only a threshold joins records.
        List<Grant> joining = context.agreements().stream()
                .filter(grant -> grant.terms().hasThreshold())
                .toList();
        Set<UUID> clustered = joining.stream().map(Grant::id).collect(Collectors.toSet());
        Map<Link.End, Integer> clusters = clusters(joining, book, context);
        List<LinkBook.Batch> batches = shown.agreements().stream()
                .flatMap(grant -> book.apply(grant).batches.stream())
                .filter(shown::keeps)
                .sorted(Comparator.comparing(LinkBook.Batch::foundAt)
                        .thenComparing(batch -> batch.use().comparison()))
                .toList();
        int first = 0;
        long toSkip = skip;
        for (; first < batches.size() && shown.linksOf(batches.get(first)).cardinality() <= toSkip; first++) {
            toSkip -= shown.linksOf(batches.get(first)).cardinality();
        }
        int begun = first;
        long inFirst = toSkip;
        IntStream.range(first, batches.size())
                .boxed()
                .flatMap(at -> shown.linksOf(batches.get(at)).stream()
                        .skip(at == begun ? inFirst : 0)
                        .limit(most)
                        .mapToObj(link -> new Found(batches.get(at), link)))
                .limit(most)
                .gather(Gatherers.windowFixed(WINDOW))
                .forEach(window -> {
                    Map<Link.End, String> names = names(window);
                    window.forEach(found -> action.accept(describe(
                            found,
                            names.getOrDefault(found.own(), ""),
                            clustered.contains(found.batch().use().agreement()) ? clusters.get(found.own()) : null)));
                });
    }

    public long count(Filter shown) {
        return shown.agreements().stream()
                .flatMap(grant -> books.of(grant).batches.stream())
                .filter(shown::keeps)
                .mapToLong(batch -> shown.linksOf(batch).cardinality())
                .sum();
    }

    /** Each pair that the agreement has found, once. */
    public void forEachOf(Grant agreement, Visitor visitor) {
        for (LinkBook.Batch batch : books.of(agreement).batches) {
            batch.first().stream()
                    .forEach(link -> visitor.visit(
                            batch.use().dataset(),
                            batch.page().record(link),
                            batch.partners()[link].pseudonym,
                            batch.page().value(link)));
        }
    }

    /** Those that have not been marked as seen. */
    public int countNew(Grant agreement) {
        return count(agreement, LinkBook.Batch::isNew);
    }

    /** How many pairs a comparison under the agreement was the first to find. */
    public int countFoundBy(Grant agreement, UUID comparison) {
        return count(agreement, batch -> batch.use().comparison().equals(comparison));
    }

    /** Links that nobody has asked for yet stay new. */
    public void markSeen(UUID agreement) {
        db.sql(
                        "update agreement_uses u set is_seen = true from agreement_links l where l.comparison_id = u.comparison_id and agreement_id = ? and not is_seen")
                .param(agreement)
                .update();
    }

    private int count(Grant agreement, Predicate<LinkBook.Batch> counts) {
        return books.of(agreement).batches.stream()
                .filter(counts)
                .mapToInt(batch -> batch.first().cardinality())
                .sum();
    }

    private Map<Link.End, Integer> clusters(List<Grant> agreements, Function<Grant, LinkBook> book, Filter context) {
        var key = new Context(
                agreements.stream()
                        .map(book)
                        .map(one -> one.agreement + one.version)
                        .toList(),
                context.hidden(),
                context.dataset());
        Map<Link.End, Integer> numbers = numbered.getIfPresent(key);
        if (numbers == null) {
            numbers = number(agreements, book, context);
            numbered.put(key, numbers);
        }
        return numbers;
    }

    /** A partner's record is one record in all agreements that know its pseudonym. */
    private static Map<Link.End, Integer> number(
            List<Grant> agreements, Function<Grant, LinkBook> book, Filter context) {
        Map<String, Link.End> known = new HashMap<>();
        Map<LinkBook.Partner, Link.End> partners = new HashMap<>();
        Set<Link.End> own = new HashSet<>();
        List<LinkBook.Batch> batches = new ArrayList<>();
        for (Grant agreement : agreements) {
            String key = agreement.key().orElseThrow();
            for (LinkBook.Batch batch : book.apply(agreement).batches) {
                if (context.keeps(batch)) {
                    batches.add(batch);
                    batch.first().stream().forEach(link -> {
                        own.add(new Found(batch, link).own());
                        partners.computeIfAbsent(
                                batch.partners()[link], met -> known.computeIfAbsent(key + met.key(), _ -> met.end));
                    });
                }
            }
        }
        List<Link.End> ends =
                Stream.concat(own.stream(), known.values().stream()).sorted().toList();
        Map<Link.End, Integer> places = new HashMap<>();
        ends.forEach(end -> places.putIfAbsent(end, places.size()));
        var joined = new UnionFind(places.size());
        for (LinkBook.Batch batch : batches) {
            batch.first().stream()
                    .forEach(link -> joined.join(
                            Objects.requireNonNull(places.get(new Found(batch, link).own())),
                            Objects.requireNonNull(places.get(partners.get(batch.partners()[link])))));
        }
        Map<Integer, Integer> byRoot = new HashMap<>();
        joined.sets().forEach(cluster -> byRoot.put(joined.root(cluster[0]), byRoot.size() + 1));
        return own.stream()
                .collect(Collectors.toMap(
                        end -> end, end -> byRoot.getOrDefault(joined.root(places.getOrDefault(end, 0)), 0)));
    }

    private Map<Link.End, String> names(List<Found> links) {
        Map<UUID, BitSet> wanted = new HashMap<>();
        links.forEach(found -> wanted.computeIfAbsent(found.own().source(), _ -> new BitSet())
                .set(found.own().index()));
        Map<Link.End, String> names = new HashMap<>();
        wanted.forEach((dataset, numbers) -> records.names(dataset, numbers)
                .forEach((number, name) -> names.put(new Link.End(dataset, number), name)));
        for (Found found : links) {
            if (!names.containsKey(found.own())) {
                legends.names(
                                found.batch().use(),
                                Objects.requireNonNull(wanted.get(found.own().source())))
                        .forEach((number, name) ->
                                names.putIfAbsent(new Link.End(found.own().source(), number), name));
                names.putIfAbsent(found.own(), "");
            }
        }
        return names;
    }

    private static Link describe(Found found, String name, @Nullable Integer cluster) {
        LinkBook.Batch batch = found.batch();
        LinkBook.Partner partner = batch.partners()[found.link()];
        return new Link(
                batch.use().agreement(),
                batch.use().comparison(),
                batch.use().dataset(),
                batch.page().record(found.link()),
                name,
                batch.partnerRecords()[found.link()],
                partner.pseudonym.isEmpty() ? null : partner.pseudonym.substring(0, 12),
                partner.name.isEmpty() ? null : partner.name,
                batch.page().value(found.link()),
                batch.page().sites(found.link()),
                cluster,
                batch.isNew(),
                batch.foundAt());
    }
}
