package org.blindstrand.node.clusters;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** Finds clusters by any of their names, the network's too, and by what is known of their members. */
@Component
public record ClusterSearch(MemberFacts facts, Optional<NetworkNames> networkNames) {
    /** Throws a {@link Problem} if no cluster answers to it. */
    public Cluster get(Clustering clustering, String name) {
        return clustering
                .find(name)
                .or(() -> {
                    Function<Cluster, List<String>> inNetwork = namesInNetwork(clustering);
                    String normal = Clustering.normal(name);
                    return clustering.clusters().stream()
                            .filter(cluster -> inNetwork.apply(cluster).contains(normal))
                            .findFirst();
                })
                .orElseThrow(
                        () -> new Problem(
                                ErrorCode.NOT_FOUND,
                                "No cluster has that name here. Each threshold has its own names, and a cluster ends when it loses its links."));
    }

    /** Those that have the text anywhere, in any case. */
    List<Cluster> matching(Clustering clustering, List<Cluster> clusters, String text) {
        if (text.isBlank()) {
            return clusters;
        }
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        Predicate<String> has = some -> some.toLowerCase(Locale.ROOT).contains(wanted);
        String name = Clustering.normal(text);
        Function<Cluster, List<String>> inNetwork = namesInNetwork(clustering);
        List<List<ClusterMember>> members = facts.membersOf(clusters);
        return IntStream.range(0, clusters.size())
                .filter(at -> {
                    Cluster cluster = clusters.get(at);
                    return Stream.of(
                                            List.of(cluster.name()),
                                            cluster.aliases(),
                                            cluster.sharedAliases(),
                                            inNetwork.apply(cluster))
                                    .flatMap(List::stream)
                                    .anyMatch(known -> known.contains(name))
                            || has.test(cluster.remarks().label())
                            || has.test(cluster.remarks().note())
                            || members.get(at).stream().anyMatch(member -> matches(member, has));
                })
                .mapToObj(clusters::get)
                .toList();
    }

    /** A cluster's first is its present one. It has several if links that were not reported join clusters of the network. */
    public Function<Cluster, List<String>> namesInNetwork(Clustering clustering) {
        Map<Integer, List<String>> told = networkNames
                .filter(_ -> clustering.scope().kind() == ClusterScope.Kind.NETWORK
                        && clustering.threshold().isAgreed())
                .map(names -> names.of(clustering.scope().id()))
                .orElse(Map.of());
        return cluster -> cluster.members().stream()
                .map(ClusterMember::own)
                .filter(Objects::nonNull)
                .flatMap(own -> told.getOrDefault(own.record(), List.of()).stream())
                .distinct()
                .toList();
    }

    private static boolean matches(ClusterMember member, Predicate<String> has) {
        return has.test(Objects.requireNonNullElse(member.name(), ""))
                || has.test(Objects.requireNonNullElse(member.pseudonym(), ""))
                || member.metadata().values().stream().anyMatch(has);
    }
}
