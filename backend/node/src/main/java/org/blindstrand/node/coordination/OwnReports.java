package org.blindstrand.node.coordination;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import org.blindstrand.engine.Revealed;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.agreements.NetworkSide;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.graphs.UnionFind;
import org.blindstrand.node.messages.MemberReport;
import org.blindstrand.node.messages.MemberReport.OwnLink;
import org.blindstrand.node.messages.MemberReport.PartnerLink;
import org.blindstrand.node.networks.ReportingNetwork;
import org.blindstrand.node.ownlinks.OwnLinkSet;
import org.blindstrand.node.ownlinks.OwnLinks;
import org.blindstrand.node.queries.Legends;
import org.blindstrand.node.queries.Links;
import org.blindstrand.node.sharing.SharedFacts;
import org.blindstrand.node.storage.HashKey;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Decides what the coordinator is told: this lab's records that are linked with a reporting member's, and those that own links join to
 * them. Its time follows private data. Until the last step, a link names a record by its index in the dataset.
 */
@Component
record OwnReports(
        Grants grants,
        Links links,
        Legends legends,
        OwnLinks ownLinks,
        Records records,
        SharedFacts facts,
        ReportedRecords reported,
        HashKey hashKey) {
    OwnReport of(UUID network, ReportingNetwork.Own own, SharedFacts.Choice choice) {
        NetworkSide side = own.side();
        List<PartnerLink> withPartners = new ArrayList<>();
        own.partners()
                .forEach((agreement, key) -> grants.find(agreement)
                        .filter(grant -> !grant.isRevoked())
                        .ifPresent(grant -> withPartners.addAll(linksUnder(grant, key, side))));
        var linked = new BitSet();
        withPartners.forEach(link -> linked.set(link.record()));
        Optional<List<OwnLink>> all = linked.isEmpty() ? Optional.of(List.of()) : ownLinks(network, own, linked);
        List<OwnLink> joining = joinedTo(linked, all.orElse(List.of()));
        joining.forEach(link -> {
            linked.set(link.first());
            linked.set(link.second());
        });
        SortedMap<String, Integer> ids = ids(network, side.dataset(), linked);
        return new OwnReport(
                inOrderOfIds(ids, facts.of(side.dataset(), choice, linked), joining, withPartners),
                side.dataset(),
                ids,
                all.isEmpty());
    }

    private List<PartnerLink> linksUnder(Grant grant, String partner, NetworkSide side) {
        var forest = new PairForest();
        links.forEachOf(grant, (_, record, pseudonym, value) -> {
            if (!pseudonym.isEmpty()) {
                forest.add(record, pseudonym, value == null ? Double.NaN : value.doubleValue());
            }
        });
        List<PairForest.Link> kept = forest.links(side.terms().isDistance());
        var linked = new BitSet();
        kept.forEach(link -> linked.set(link.record()));
        Map<Integer, UUID> ends = new HashMap<>();
        legends.pseudonyms(grant, side.dataset(), linked)
                .forEach((record, pseudonym) -> ends.put(
                        record, MemberReport.endOf(grant.id(), HexFormat.of().toHexDigits((long) pseudonym))));
        return kept.stream()
                .map(link -> new PartnerLink(
                        link.record(),
                        requireNonNull(ends.get(link.record())),
                        MemberReport.addressOf(partner, MemberReport.endOf(grant.id(), link.partnerPseudonym())),
                        shown(link.value(), side)))
                .toList();
    }

    /** Empty if there are too many records for the metric. A lab that has stopped comparing goes on retracting, but adds no record. */
    private Optional<List<OwnLink>> ownLinks(UUID network, ReportingNetwork.Own own, BitSet linked) {
        NetworkSide side = own.side();
        Selection among = Selection.ALL;
        if (!own.isOpen()) {
            BitSet known = reported.in(network, side.dataset());
            known.or(linked);
            among = new Selection(known.stream().boxed().toList(), null, null);
        }
        try {
            OwnLinkSet set = ownLinks.of(side.dataset(), side.terms(), among);
            return Optional.of(IntStream.range(0, set.size())
                    .mapToObj(link -> new OwnLink(set.first(link), set.second(link), shown(set.value(link), side)))
                    .toList());
        } catch (Problem problem) {
            if (problem.code() != ErrorCode.COMPARISON_TOO_LARGE) {
                throw problem;
            }
            return Optional.empty();
        }
    }

    /** The links of each tree that has one of those records. */
    private static List<OwnLink> joinedTo(BitSet linked, List<OwnLink> forest) {
        int count = forest.stream().mapToInt(link -> link.second() + 1).reduce(linked.length(), Math::max);
        var trees = new UnionFind(count);
        forest.forEach(link -> trees.join(link.first(), link.second()));
        var reached = new BitSet();
        linked.stream().map(trees::root).forEach(reached::set);
        return forest.stream()
                .filter(link -> reached.get(trees.root(link.first())))
                .toList();
    }

    /** They are no member's pseudonyms, and each network's coordinator gets others. */
    private SortedMap<String, Integer> ids(UUID network, UUID dataset, BitSet numbers) {
        Mac mac = hashKey.newMac();
        SortedMap<String, Integer> ids = new TreeMap<>();
        records.ids(dataset, numbers)
                .forEach((number, id) -> ids.put(
                        HexFormat.of().formatHex(mac.doFinal(("reported " + network + id).getBytes(UTF_8)), 0, 8),
                        number));
        return ids;
    }

    /** So the order of the lists tells nothing of the dataset's, nor which links are with one member. */
    private static MemberReport inOrderOfIds(
            SortedMap<String, Integer> ids,
            Map<Integer, SharedFacts.Facts> facts,
            List<OwnLink> own,
            List<PartnerLink> withPartners) {
        List<MemberReport.Entry> entries = new ArrayList<>();
        int[] places = new int[ids.values().stream().reduce(0, Math::max) + 1];
        ids.forEach((id, record) -> {
            places[record] = entries.size();
            SharedFacts.Facts told = requireNonNull(facts.get(record));
            entries.add(new MemberReport.Entry(id, told.name(), told.metadata()));
        });
        return new MemberReport(
                entries,
                own.stream()
                        .map(link -> new OwnLink(
                                Math.min(places[link.first()], places[link.second()]),
                                Math.max(places[link.first()], places[link.second()]),
                                link.value()))
                        .sorted(Comparator.comparingInt(OwnLink::first).thenComparingInt(OwnLink::second))
                        .toList(),
                withPartners.stream()
                        .map(link -> new PartnerLink(places[link.record()], link.end(), link.to(), link.value()))
                        .sorted(Comparator.comparing(PartnerLink::end).thenComparing(PartnerLink::to))
                        .toList());
    }

    /** Terms that hide the values from partners hide those of own links from the coordinator too. */
    private static @Nullable Double shown(double value, NetworkSide side) {
        return side.terms().revealed() == Revealed.LINKS && Double.isFinite(value) ? value : null;
    }
}
