package org.blindstrand.node.ownlinks;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.blindstrand.engine.LinkFinder;
import org.blindstrand.engine.LinkFinder.Link;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The forest as records come and go, without a database. */
class ForestTest {
    private static final int THRESHOLD = 4;
    private static final int MIN_SITES = 42;
    private static final Terms TERMS = Terms.parse(Map.of(
            "metric",
            "snp-distance",
            "reveal",
            Map.of("what", "links", "threshold", THRESHOLD, "minSites", MIN_SITES)));
    private static final String ROOT = "ACGTTGCAAC".repeat(5);
    private static final UUID STAMP = new UUID(1, 2);

    /** A dataset, and what a node keeps of it. */
    private static final class Lab {
        final Map<Integer, String> genomes = new TreeMap<>();
        Forest forest = new Forest(true, 0, STAMP);
        LinkFinder finder = new LinkFinder(TERMS);
        int count;
        int reads;

        void append(String genome) {
            genomes.put(count++, genome);
        }

        void withdraw(int number) {
            genomes.remove(number);
            var gone = new BitSet();
            gone.set(number);
            forest.remove(gone);
        }

        void restart() {
            forest = Forest.unpack(forest.pack());
            finder = new LinkFinder(TERMS);
        }

        BitSet live() {
            var live = new BitSet();
            genomes.keySet().forEach(live::set);
            return live;
        }

        List<Link> links(long heap) {
            forest.grow(count, STAMP);
            finder = new CatchUp(forest, this::read, TERMS, heap).run(live(), finder);
            assertThat(forest.isOf(live())).isTrue();
            return forest.links();
        }

        BitSet read(BitSet numbers, BooleanSupplier wantsMore, ObjIntConsumer<Sequence> reader) {
            var done = new BitSet();
            for (int number : numbers.stream().toArray()) {
                reads++;
                done.set(number);
                reader.accept(TERMS.encode(genomes.get(number).getBytes(US_ASCII)), number);
                if (!wantsMore.getAsBoolean()) {
                    break;
                }
            }
            return done;
        }
    }

    /** The heaps hold one record, about ten, and all. */
    @ParameterizedTest
    @ValueSource(longs = {1, 1500, Long.MAX_VALUE})
    void anyHistoryGivesTheForestOfTheRecordsThatAreLeft(long heap) {
        for (int seed = 0; seed < 25; seed++) {
            var random = new Random(seed);
            var lab = new Lab();
            List<String> ancestors = new ArrayList<>(List.of(ROOT));
            for (int step = 0; step < 80; step++) {
                int choice = lab.genomes.isEmpty() ? 0 : random.nextInt(10);
                if (choice >= 5 && choice < 9) {
                    lab.withdraw(List.copyOf(lab.genomes.keySet()).get(random.nextInt(lab.genomes.size())));
                }
                if (choice < 7) {
                    ancestors.add(SingleLinkage.relative(random, ancestors));
                    lab.append(ancestors.getLast());
                } else if (choice == 9) {
                    lab.restart();
                }
                if (random.nextInt(3) == 0) {
                    SingleLinkage.expectSpanningForest(
                            lab.links(heap), SingleLinkage.links(lab.genomes, THRESHOLD, MIN_SITES));
                }
            }
            var atOnce = new Lab();
            atOnce.genomes.putAll(lab.genomes);
            atOnce.count = lab.count;
            assertThat(lab.links(heap)).as("Seed %d", seed).isNotEmpty().isEqualTo(atOnce.links(Long.MAX_VALUE));
        }
    }

    @Test
    void oneMoreRecordIsTheOnlyOneReadOrAfterARestartTheOnlyOnePending() {
        var lab = outbreak(50);
        lab.reads = 0;
        lab.append(ROOT);
        assertThat(lab.links(Long.MAX_VALUE)).hasSize(50);
        assertThat(lab.reads).isOne();

        lab.restart();
        lab.append(ROOT);

        assertThat(lab.forest.pending(lab.live()).stream()).containsExactly(51);
    }

    @Test
    void anOutbreakKeepsALinkForEachRecordAndAWithdrawalLeavesFewToCompareAgain() {
        var lab = outbreak(512);
        assertThat(lab.forest.links()).hasSize(511);
        byte[] stored = lab.forest.pack();

        double pending = IntStream.range(0, 512)
                .map(number -> {
                    var gone = new BitSet();
                    gone.set(number);
                    Forest forest = Forest.unpack(stored);
                    forest.remove(gone);
                    return 511 - forest.compared.cardinality();
                })
                .average()
                .orElseThrow();

        assertThat(pending).isLessThan(5);
    }

    @Test
    void theStoredSizeTellsNothingOfTheLinks() {
        assertThat(outbreak(100).forest.pack()).hasSameSizeAs(new Forest(true, 100, STAMP).pack());
    }

    @Test
    void ofScoresTheHighestAreKept() {
        var forest = new Forest(false, 3, STAMP);
        List.of(new Link(0, 1, 0.1, 9), new Link(0, 2, 0.25, 9), new Link(1, 2, 0.5, 9))
                .forEach(forest::add);

        assertThat(Forest.unpack(forest.pack()).links()).extracting(Link::value).containsExactly(0.5, 0.25);
    }

    private static Lab outbreak(int records) {
        var lab = new Lab();
        IntStream.range(0, records).forEach(_ -> lab.append(ROOT));
        lab.links(Long.MAX_VALUE);
        return lab;
    }
}
