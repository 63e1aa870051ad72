package org.blindstrand.node.clusterreports;

import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.node.api.ClusterChangeDto;
import org.blindstrand.node.api.ClusterChangesDto;
import org.blindstrand.node.api.ClusterDto;
import org.blindstrand.node.api.ClusterMemberDto;
import org.blindstrand.node.clusterreports.Changes.Change;
import org.blindstrand.node.clusters.ClusterView;
import org.springframework.stereotype.Component;

/** Changes as the API gives them. */
@Component
record ChangesView(ClusterView views) {
    ClusterChangesDto describe(Changes changes) {
        Selection selection = changes.selection();
        List<ClusterDto> clusters = views.describe(selection.clustering(), changes.clusters(), Integer.MAX_VALUE);
        return new ClusterChangesDto()
                .title(selection.input().title())
                .threshold(selection.clustering().threshold().value())
                .since(changes.since())
                .until(changes.until())
                .items(IntStream.range(0, clusters.size())
                        .mapToObj(at -> describe(changes.items().get(at), clusters.get(at)))
                        .toList())
                .notices(selection.clustering().notices());
    }

    private static ClusterChangeDto describe(Change change, ClusterDto whole) {
        List<ClusterMemberDto> added =
                change.added().stream().map(whole.getMembers()::get).toList();
        return new ClusterChangeDto()
                .kind(ClusterChangeDto.KindEnum.fromValue(change.kind().code()))
                .cluster(whole.members(List.of()))
                .added(added)
                .merged(change.merged());
    }
}
