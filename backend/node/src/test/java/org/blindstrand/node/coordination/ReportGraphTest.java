package org.blindstrand.node.coordination;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.node.clusters.LinkGraph;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.MemberReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The links between two labs, whose records are numbered from 0 and from 100. */
class ReportGraphTest {
    private static final Lab ONE = new Lab("One", "1".repeat(64));
    private static final Lab TWO = new Lab("Two", "2".repeat(64));
    private static final Lab THIRD = new Lab("Third", "3".repeat(64));
    private static final UUID AGREEMENT = new UUID(1, 2);

    private record Link(int own, int other, double value) {
        Link reversed() {
            return new Link(other, own, value);
        }
    }

    /** One lab has a record more or a record less than the other knows of, and each thins its links out in its own order. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theClustersAreExactAtEachThresholdThoughOneReportIsOlder(boolean isDistance) {
        var random = new Random(5);
        for (int round = 0; round < 200; round++) {
            List<Link> more = IntStream.range(0, 64)
                    .filter(_ -> random.nextInt(3) == 0)
                    .mapToObj(pair -> new Link(pair / 8, 100 + pair % 8, random.nextInt(5)))
                    .toList();
            List<Link> fewer = more.stream().filter(link -> link.own() != 0).toList();
            var graph = new ReportGraph(isDistance);
            graph.add(ONE, report(TWO, fewer, isDistance));
            graph.add(
                    TWO,
                    report(ONE, more.reversed().stream().map(Link::reversed).toList(), isDistance));
            List<Link> joined = links(graph);

            assertThat(fewer).containsAll(joined);
            for (int threshold : new int[] {0, 1, 2, 3, 4}) {
                Predicate<Link> within = link -> isDistance ? link.value() <= threshold : link.value() >= threshold;
                assertThat(clusters(joined, within)).isEqualTo(clusters(fewer, within));
            }
        }
    }

    @Test
    void aLinkCountsOnlyIfTheOtherLabReportsItsEndAndNoCloserThanItSays() {
        var graph = new ReportGraph(true);
        graph.add(ONE, report(TWO, List.of(new Link(0, 100, 5), new Link(1, 100, 0), new Link(2, 101, 5)), true));
        graph.add(TWO, report(ONE, List.of(new Link(100, 0, 5)), true));

        assertThat(links(graph)).containsExactly(new Link(0, 100, 5));
    }

    @Test
    void noLabCanStandInForAnothersEnd() {
        var graph = new ReportGraph(true);
        graph.add(ONE, report(TWO, List.of(new Link(0, 100, 1)), true));
        graph.add(THIRD, report(THIRD, List.of(new Link(100, 200, 1)), true));

        assertThat(links(graph)).isEmpty();
    }

    @Test
    void aLargeOutbreakTakesFewerLinksThanRecords() {
        List<Link> all = IntStream.range(0, 100 * 100)
                .mapToObj(pair -> new Link(pair / 100, 100 + pair % 100, pair % 3))
                .toList();

        assertThat(report(TWO, all, true).report().partnerLinks()).hasSize(199);
    }

    @Test
    void workSeemsToTakeAPowerOfTwoOfSeconds() {
        assertThat(Stream.of(0, 999, 1000, 1999, 2000, 3999, 40_000)
                        .map(millis ->
                                CoarseTimer.roundedUp(Duration.ofMillis(millis)).toSeconds()))
                .containsExactly(1L, 1L, 2L, 2L, 4L, 4L, 64L);
    }

    private static StoredReports.Stored report(Lab partner, List<Link> links, boolean isDistance) {
        var forest = new PairForest();
        links.forEach(link -> forest.add(link.own(), id(link.other()), link.value()));
        List<Integer> records = links.stream().map(Link::own).distinct().toList();
        var report = new MemberReport(
                records.stream()
                        .map(record -> new MemberReport.Entry(id(record), record.toString(), Map.of()))
                        .toList(),
                List.of(),
                forest.links(isDistance).stream()
                        .map(link -> new MemberReport.PartnerLink(
                                records.indexOf(link.record()),
                                MemberReport.endOf(AGREEMENT, id(link.record())),
                                MemberReport.addressOf(
                                        partner.fingerprint(), MemberReport.endOf(AGREEMENT, link.partnerPseudonym())),
                                link.value()))
                        .toList());
        return new StoredReports.Stored(
                report, records.stream().collect(Collectors.toMap(ReportGraphTest::id, _ -> 0L)));
    }

    private static List<Link> links(ReportGraph reports) {
        LinkGraph graph = reports.build();
        return IntStream.range(0, graph.links())
                .mapToObj(link -> new Link(
                        Integer.parseInt(graph.members().get(graph.from(link)).name()),
                        Integer.parseInt(graph.members().get(graph.to(link)).name()),
                        graph.value(link).doubleValue()))
                .toList();
    }

    private static Set<Set<Integer>> clusters(List<Link> links, Predicate<Link> within) {
        List<Set<Integer>> clusters = new ArrayList<>();
        for (Link link : links.stream().filter(within).toList()) {
            Set<Integer> joined = new HashSet<>(List.of(link.own(), link.other()));
            List<Set<Integer>> met = clusters.stream()
                    .filter(cluster -> cluster.contains(link.own()) || cluster.contains(link.other()))
                    .toList();
            met.forEach(joined::addAll);
            clusters.removeAll(met);
            clusters.add(joined);
        }
        return Set.copyOf(clusters);
    }

    private static String id(int record) {
        return "%016x".formatted(record);
    }
}
