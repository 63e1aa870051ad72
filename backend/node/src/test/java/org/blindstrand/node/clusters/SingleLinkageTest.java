package org.blindstrand.node.clusters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.clusters.Outbreaks.Edge;
import org.blindstrand.node.web.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SingleLinkageTest {
    private static final Terms KINSHIP = Terms.parse(Map.of(
            "metric", "kinship", "panel", "a".repeat(64), "reveal", Map.of("what", "links", "threshold", 0.0442)));

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void groupsAndTreesAreThoseOfAPlainSearchAtEveryThreshold(boolean isDistance) {
        for (int seed = 0; seed < 60; seed++) {
            var random = new Random(seed);
            List<String> ids = IntStream.range(0, 2 + random.nextInt(40))
                    .mapToObj(number -> "a" + number)
                    .toList();
            List<Edge> edges = new ArrayList<>();
            for (int one = 0; one < ids.size(); one++) {
                for (int other = 0; other < one; other++) {
                    if (random.nextInt(ids.size()) < 3) {
                        edges.add(new Edge(
                                ids.get(one),
                                ids.get(other),
                                value(random.nextInt(10), isDistance).doubleValue()));
                    }
                }
            }
            LinkGraph graph = Outbreaks.graph(ids, edges, isDistance);
            for (int step = 0; step < 10; step++) {
                BigDecimal limit = value(step, isDistance);
                double sign = isDistance ? 1 : -1;
                List<Edge> within = edges.stream()
                        .filter(edge -> sign * edge.value() <= sign * limit.doubleValue())
                        .toList();

                List<LinkedGroup> groups =
                        LinkedGroup.allIn(graph, Threshold.of(isDistance ? Outbreaks.SNPS : KINSHIP, limit));

                assertThat(groups)
                        .as("seed %d at %s", seed, limit)
                        .map(group -> Outbreaks.ids(group.members()))
                        .containsExactlyInAnyOrderElementsOf(Outbreaks.connected(within));
                for (LinkedGroup group : groups) {
                    List<Edge> tree = group.tree().stream()
                            .map(link -> new Edge(
                                    ids.get(graph.from(link)),
                                    ids.get(graph.to(link)),
                                    graph.value(link).doubleValue()))
                            .toList();
                    assertThat(within).containsAll(tree);
                    assertThat(Outbreaks.connected(tree)).containsExactly(Outbreaks.ids(group.members()));
                    assertThat(tree)
                            .map(edge -> sign * edge.value())
                            .isEqualTo(prim(group.members().getFirst().id(), within, sign));
                }
            }
        }
    }

    @Test
    void linksWithoutValuesJoinAtTheAgreedThresholdAlone() {
        Terms verdicts = Terms.parse(Map.of("metric", "hamming", "reveal", Map.of("what", "within", "threshold", 3)));
        LinkGraph graph =
                Outbreaks.graph(List.of(), List.of(new Edge("a", "b", Double.NaN), new Edge("a", "c", 2)), true);

        assertThat(LinkedGroup.allIn(graph, Threshold.of(verdicts, new BigDecimal("3.0"))))
                .singleElement()
                .satisfies(group -> assertThat(group.tree()).map(graph::value).containsExactly(BigDecimal.TWO, null));
        assertThat(refusal(() -> Threshold.of(verdicts, BigDecimal.TWO))).contains("reveal the links' values");
    }

    @Test
    void aThresholdHasOneSpellingAndNoneIsLooserThanTheAgreed() {
        assertThat(Threshold.of(Outbreaks.SNPS, new BigDecimal("0.40E1"))).isEqualTo(Outbreaks.at(4));
        assertThat(Outbreaks.at(4).key()).isEqualTo("snp-distance 4");
        assertThat(refusal(() -> Outbreaks.at(10))).contains("9 or lower");
        assertThat(refusal(() -> Threshold.of(KINSHIP, new BigDecimal("0.01")))).contains("0.0442 or higher");
        for (String odd : List.of("-1", "1.234", "1E-999999999", "-1E999999999")) {
            assertThatThrownBy(() -> Threshold.of(Outbreaks.SNPS, new BigDecimal(odd)))
                    .as(odd)
                    .isInstanceOf(Problem.class);
        }
    }

    private static String refusal(ThrowingCallable call) {
        return catchThrowableOfType(Problem.class, call).detail();
    }

    /** The higher the step, the less alike. */
    private static BigDecimal value(int step, boolean isDistance) {
        return isDistance ? BigDecimal.valueOf(step) : BigDecimal.valueOf(500 - 50L * step, 3);
    }

    /** The costs of a minimum spanning tree in their order, which all such trees share. */
    private static List<Double> prim(String start, List<Edge> edges, double sign) {
        Set<String> reached = new HashSet<>(Set.of(start));
        List<Double> costs = new ArrayList<>();
        while (true) {
            Edge next = edges.stream()
                    .filter(edge -> reached.contains(edge.from()) != reached.contains(edge.to()))
                    .min(Comparator.comparingDouble(edge -> sign * edge.value()))
                    .orElse(null);
            if (next == null) {
                return costs.stream().sorted().toList();
            }
            reached.addAll(List.of(next.from(), next.to()));
            costs.add(sign * next.value());
        }
    }
}
