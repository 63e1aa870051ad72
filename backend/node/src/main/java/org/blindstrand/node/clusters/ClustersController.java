package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.node.api.ClusterDto;
import org.blindstrand.node.api.ClusterEditDto;
import org.blindstrand.node.api.ClusterListDto;
import org.blindstrand.node.api.ClusterStatusDto;
import org.blindstrand.node.api.ClustersApi;
import org.blindstrand.node.storage.Revision;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record ClustersController(ClusterScopes scopes, Clusters clusters, ClusterSearch search, ClusterView views)
        implements ClustersApi {
    private static final int MEMBERS_A_PAGE = 10_000;
    private static final String FORM = "clusters";

    @Override
    public ClusterListDto listClusters(
            @Nullable UUID networkId,
            @Nullable UUID agreementId,
            @Nullable UUID comparisonId,
            @Nullable UUID datasetId,
            @Nullable String view,
            @Nullable BigDecimal threshold,
            Boolean spanning,
            @Nullable String status,
            @Nullable String q,
            Integer memberLimit,
            Integer limit,
            @Nullable String cursor) {
        Remarks.Status wanted = status == null ? null : status(status);
        ListPosition after = cursor == null ? null : ListPosition.parse(cursor);
        ClusterInput input = scopes.read(networkId, agreementId, comparisonId, datasetId, view, FORM);
        Clustering clustering = clusters.of(input, threshold);
        List<Cluster> found = search.matching(
                clustering,
                clustering.clusters().stream()
                        .filter(cluster -> !spanning || cluster.spansLabs())
                        .filter(cluster -> wanted == null || cluster.remarks().status() == wanted)
                        .toList(),
                Objects.requireNonNullElse(q, ""));
        List<Cluster> rest = found.stream()
                .filter(cluster -> after == null || ListPosition.of(cluster).compareTo(after) > 0)
                .toList();
        List<Cluster> page = firstPage(rest, limit, memberLimit);
        return new ClusterListDto()
                .items(views.describe(clustering, page, memberLimit))
                .next(
                        page.size() < rest.size()
                                ? ListPosition.of(page.getLast()).cursor()
                                : null)
                .total(found.size())
                .title(input.title())
                .metric(input.terms().metric())
                .isDistance(input.terms().isDistance())
                .threshold(clustering.threshold().value())
                .agreedThreshold(Threshold.agreed(input.terms()).value())
                .canBeStricter(Threshold.canBeStricter(input.terms()))
                .notices(clustering.notices());
    }

    @Override
    public ClusterDto getCluster(
            String name,
            @Nullable UUID networkId,
            @Nullable UUID agreementId,
            @Nullable UUID comparisonId,
            @Nullable UUID datasetId,
            @Nullable String view,
            @Nullable BigDecimal threshold) {
        Clustering clustering =
                clusters.of(scopes.read(networkId, agreementId, comparisonId, datasetId, view, FORM), threshold);
        return views.describeWhole(clustering, search.get(clustering, name));
    }

    @Override
    public ClusterDto changeCluster(
            String name,
            ClusterEditDto body,
            @Nullable UUID networkId,
            @Nullable UUID agreementId,
            @Nullable UUID comparisonId,
            @Nullable UUID datasetId,
            @Nullable String view,
            @Nullable BigDecimal threshold) {
        ClusterInput input = scopes.read(networkId, agreementId, comparisonId, datasetId, view, FORM);
        Clustering before = clusters.of(input, threshold);
        String known = search.get(before, name).name();
        Clustering after = clusters.remark(input, before.threshold(), known, remarks -> edited(remarks, body));
        return views.describeWhole(after, search.get(after, known));
    }

    private static List<Cluster> firstPage(List<Cluster> clusters, int limit, int memberLimit) {
        List<Cluster> page = new ArrayList<>();
        int members = 0;
        while (page.size() < Math.min(limit, clusters.size()) && members < MEMBERS_A_PAGE) {
            page.add(clusters.get(page.size()));
            members += Math.min(memberLimit, page.getLast().size());
        }
        return page;
    }

    private static Remarks edited(Remarks remarks, ClusterEditDto edit) {
        Revision.require(edit.getRevision(), Revision.of(remarks), "cluster");
        String note = edit.getNote();
        ClusterStatusDto status = edit.getStatus();
        return new Remarks(
                edit.getLabel() == null
                        ? remarks.label()
                        : Objects.requireNonNullElse(PlainText.optionalLabel(edit.getLabel()), ""),
                note == null
                        ? remarks.note()
                        : note.strip().lines().map(PlainText::printable).collect(Collectors.joining("\n")),
                status == null ? remarks.status() : status(status.getValue()));
    }

    private static Remarks.Status status(String code) {
        return Stream.of(Remarks.Status.values())
                .filter(status -> status.code().equals(code))
                .findAny()
                .orElseThrow(() -> Problem.invalidField("status", "Must be `open`, `watching` or `closed`."));
    }
}
