package org.blindstrand.node.clusters;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.blindstrand.node.api.ClusterDto;
import org.blindstrand.node.api.ClusterEdgeDto;
import org.blindstrand.node.api.ClusterEventDto;
import org.blindstrand.node.api.ClusterLabDto;
import org.blindstrand.node.api.ClusterMemberDto;
import org.blindstrand.node.api.ClusterStatusDto;
import org.blindstrand.node.api.SharedClusterNameDto;
import org.blindstrand.node.storage.Revision;
import org.springframework.stereotype.Component;

/** Clusters as the API gives them. */
@Component
public record ClusterView(MemberFacts facts, ClusterSearch search) {
    /** Without their trees and histories, and with at most so many members each. */
    public List<ClusterDto> describe(Clustering clustering, List<Cluster> clusters, int memberLimit) {
        List<List<ClusterMember>> members = facts.membersOf(clusters);
        Function<Cluster, List<String>> inNetwork = search.namesInNetwork(clustering);
        return IntStream.range(0, clusters.size())
                .mapToObj(at -> describe(clusters.get(at), members.get(at), memberLimit)
                        .threshold(clustering.threshold().value())
                        .networkName(inNetwork.apply(clusters.get(at)).stream()
                                .findFirst()
                                .orElse(null)))
                .toList();
    }

    ClusterDto describeWhole(Clustering clustering, Cluster cluster) {
        return describe(clustering, List.of(cluster), cluster.size())
                .getFirst()
                .tree(cluster.tree().stream()
                        .map(edge -> new ClusterEdgeDto(edge.from(), edge.to()).value(edge.value()))
                        .toList())
                .history(cluster.history().stream()
                        .map(event -> new ClusterEventDto()
                                .at(utc(event.at()))
                                .kind(ClusterEventDto.KindEnum.fromValue(
                                        event.kind().code()))
                                .size(event.size())
                                .added(event.added())
                                .others(event.others()))
                        .toList());
    }

    private static ClusterDto describe(Cluster cluster, List<ClusterMember> members, int memberLimit) {
        Remarks remarks = cluster.remarks();
        List<String> dates = members.stream()
                .map(ClusterMember::date)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        return new ClusterDto()
                .name(cluster.name())
                .aliases(cluster.aliases())
                .sharedNames(cluster.sharedNames().stream()
                        .map(shared -> new SharedClusterNameDto(shared.partner().name(), shared.name()))
                        .toList())
                .label(remarks.label().isEmpty() ? null : remarks.label())
                .note(remarks.note().isEmpty() ? null : remarks.note())
                .status(ClusterStatusDto.fromValue(remarks.status().code()))
                .revision(Revision.of(remarks))
                .size(cluster.size())
                .labs(cluster.labs().stream()
                        .map(share -> new ClusterLabDto(
                                share.lab().name(), share.lab().fingerprint(), share.isOwn(), share.size()))
                        .toList())
                .firstDate(dates.isEmpty() ? null : dates.getFirst())
                .lastDate(dates.isEmpty() ? null : dates.getLast())
                .createdAt(utc(cluster.createdAt()))
                .changedAt(utc(cluster.changedAt()))
                .members(IntStream.range(0, Math.min(memberLimit, members.size()))
                        .mapToObj(place -> describe(members.get(place), cluster.addedAt(place)))
                        .toList());
    }

    private static ClusterMemberDto describe(ClusterMember member, Instant addedAt) {
        ClusterMember.Own own = member.own();
        return new ClusterMemberDto(member.id(), member.lab().name(), own != null, utc(addedAt))
                .datasetId(own == null ? null : own.dataset())
                .record(own == null ? null : own.record())
                .pseudonym(member.pseudonym())
                .name(member.name())
                .metadata(member.metadata().isEmpty() ? null : member.metadata())
                .date(member.date());
    }

    private static OffsetDateTime utc(Instant at) {
        return at.atOffset(ZoneOffset.UTC);
    }
}
