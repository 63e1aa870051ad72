package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.agreements.Agreement;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.queries.Legends;
import org.blindstrand.node.queries.LinkBook;
import org.blindstrand.node.queries.LinkBooks;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes one graph of this lab's records and the links that agreements have found for them. */
@Component
record AgreementGraphs(OwnPart own, LinkBooks books, Legends legends) {
    /** So many digits of a pseudonym are shown, as in a list of links. */
    private static final int SHOWN_DIGITS = 12;

    /**
     * What a graph is made of.
     *
     * @param selection of each dataset, or null for all of it
     * @param comparison the only one whose links count, if any
     */
    record Wanted(
            Terms terms,
            List<UUID> datasets,
            @Nullable Selection selection,
            List<Agreement> agreements,
            @Nullable UUID comparison) {}

    ClusterInput input(ClusterScope scope, String title, List<String> notices, Wanted wanted) {
        return new ClusterInput(
                scope, title, wanted.terms(), wanted.datasets(), notices, () -> version(wanted), () -> graph(wanted));
    }

    private String version(Wanted wanted) {
        return Stream.concat(
                        wanted.datasets().stream()
                                .map(dataset -> own.version(dataset, wanted.terms(), wanted.selection())),
                        wanted.agreements().stream()
                                .map(one -> one.id() + " " + one.partner() + " " + books.version(one.grant())))
                .collect(Collectors.joining("\n"));
    }

    private LinkGraph graph(Wanted wanted) {
        var graph = new LinkGraph.Builder();
        Map<UUID, Map<Integer, Integer>> ours = new HashMap<>();
        wanted.datasets()
                .forEach(dataset -> ours.put(dataset, own.addTo(graph, dataset, wanted.terms(), wanted.selection())));
        wanted.agreements().forEach(agreement -> add(graph, wanted, agreement, ours));
        return graph.build(wanted.terms().isDistance());
    }

    private void add(
            LinkGraph.Builder graph, Wanted wanted, Agreement agreement, Map<UUID, Map<Integer, Integer>> ours) {
        Grant grant = agreement.grant();
        Lab partner = agreement.partner();
        Threshold agreed = Threshold.agreed(grant.terms());
        Threshold limit = Threshold.agreed(wanted.terms());
        boolean takesAll = limit.covers(agreed);
        Map<LinkBook.Partner, Integer> theirs = new HashMap<>();
        Map<UUID, BitSet> linked = new HashMap<>();
        List<LinkGraph.Round> rounds = new ArrayList<>();
        for (LinkBook.Batch batch : books.of(grant).batches()) {
            Map<Integer, Integer> numbers = ours.get(batch.use().dataset());
            UUID only = wanted.comparison();
            if (numbers == null || (only != null && !only.equals(batch.use().comparison()))) {
                continue;
            }
            BitSet records = linked.computeIfAbsent(batch.use().dataset(), _ -> new BitSet());
            int from = graph.links();
            (only == null ? batch.first() : batch.live()).stream().forEach(link -> {
                BigDecimal told = batch.page().value(link);
                double value = told == null ? Double.NaN : told.doubleValue();
                Integer number = numbers.get(batch.page().record(link));
                if (number != null && (takesAll || limit.reaches(value))) {
                    records.set(batch.page().record(link));
                    int other = theirs.computeIfAbsent(
                            batch.partners()[link], _ -> graph.add(member(partner, batch, link)));
                    graph.link(number, other, value);
                }
            });
            rounds.add(new LinkGraph.Round(batch.admittedAt().toInstant(), from, graph.links()));
        }
        if (Legends.areLinksShared(grant.terms())) {
            Map<Integer, Long> pseudonyms = new HashMap<>();
            theirs.forEach(
                    (record, number) -> pseudonyms.put(number, HexFormat.fromHexDigitsToLong(record.pseudonym())));
            linked.forEach((dataset, records) -> legends.pseudonyms(grant, dataset, records)
                    .forEach((record, pseudonym) ->
                            pseudonyms.put(ours.getOrDefault(dataset, Map.of()).getOrDefault(record, -1), pseudonym)));
            graph.share(new LinkGraph.Shared(partner, agreed, rounds, number -> pseudonyms.getOrDefault(number, 0L)));
        }
    }

    private static ClusterMember member(Lab partner, LinkBook.Batch batch, int link) {
        LinkBook.Partner record = batch.partners()[link];
        return new ClusterMember(
                ClusterMember.idOf(partner.fingerprint(), record.key()),
                partner,
                null,
                record.pseudonym().isEmpty()
                        ? String.valueOf(batch.partnerRecords()[link] + 1)
                        : record.pseudonym().substring(0, SHOWN_DIGITS),
                record.name().isEmpty() ? null : record.name(),
                record.metadata(),
                batch.foundAt().toInstant());
    }
}
