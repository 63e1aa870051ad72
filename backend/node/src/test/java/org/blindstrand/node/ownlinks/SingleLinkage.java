package org.blindstrand.node.ownlinks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.engine.LinkFinder.Link;

/** SNP distances and their clusters by the definitions, with none of the node's code. */
public final class SingleLinkage {
    private SingleLinkage() {}

    /** A relative of one of the genomes: often the same, and with a run of N that can hide what sets it apart. */
    public static String relative(Random random, List<String> genomes) {
        char[] genome =
                genomes.get(random.nextInt(genomes.size())).replace('N', 'A').toCharArray();
        random.ints(random.nextInt(4), 0, genome.length)
                .forEach(site -> genome[site] = "ACGT".charAt(random.nextInt(4)));
        int start = random.nextInt(genome.length);
        if (random.nextInt(4) == 0) {
            IntStream.range(start, Math.min(genome.length, start + random.nextInt(genome.length / 4)))
                    .forEach(site -> genome[site] = 'N');
        }
        return new String(genome);
    }

    /** All the links among the genomes, which go by their numbers. */
    public static List<Link> links(Map<Integer, String> genomes, int threshold, int minSites) {
        List<Link> links = new ArrayList<>();
        genomes.forEach((first, a) -> genomes.forEach((second, b) -> {
            int sites = 0;
            int snps = 0;
            for (int site = 0; first < second && site < a.length(); site++) {
                if (a.charAt(site) != 'N' && b.charAt(site) != 'N') {
                    sites++;
                    snps += a.charAt(site) == b.charAt(site) ? 0 : 1;
                }
            }
            if (first < second && snps <= threshold && sites >= minSites) {
                links.add(new Link(first, second, snps, sites));
            }
        }));
        return links;
    }

    public static List<Link> listed(OwnLinkSet set) {
        return IntStream.range(0, set.size())
                .mapToObj(i -> new Link(set.first(i), set.second(i), set.value(i), set.sites(i)))
                .toList();
    }

    /** It has only true links, none too many, and the same clusters as all of them at each threshold. */
    public static void expectSpanningForest(List<Link> forest, List<Link> all) {
        assertThat(Set.copyOf(all).containsAll(forest))
                .as("%s are true links", forest)
                .isTrue();
        assertThat(forest.size())
                .isEqualTo(clusters(all, Double.MAX_VALUE).stream()
                        .mapToInt(cluster -> cluster.size() - 1)
                        .sum());
        all.stream()
                .map(Link::value)
                .distinct()
                .forEach(threshold -> assertThat(clusters(forest, threshold))
                        .as("At %s", threshold)
                        .isEqualTo(clusters(all, threshold)));
    }

    private static Set<Set<Integer>> clusters(List<Link> links, double threshold) {
        Map<Integer, Integer> labels = new HashMap<>();
        links.stream().filter(link -> link.value() <= threshold).forEach(link -> {
            int one = labels.computeIfAbsent(link.first(), own -> own);
            int other = labels.computeIfAbsent(link.second(), own -> own);
            if (one != other) {
                labels.replaceAll((_, label) -> label == other ? one : label);
            }
        });
        return Set.copyOf(labels.keySet().stream()
                .collect(Collectors.groupingBy(labels::get, Collectors.toSet()))
                .values());
    }
}
