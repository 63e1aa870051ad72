package org.blindstrand.node.clusterreports;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.api.ClusterChangesDto;
import org.blindstrand.node.api.ClusterReportsApi;
import org.blindstrand.node.clusters.Cluster;
import org.blindstrand.node.clusters.ClusterInput;
import org.blindstrand.node.clusters.ClusterScopes;
import org.blindstrand.node.clusters.ClusterSearch;
import org.blindstrand.node.clusters.Clustering;
import org.blindstrand.node.clusters.Clusters;
import org.blindstrand.node.clusters.MemberFacts;
import org.blindstrand.node.clusters.Threshold;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.RestController;

@RestController
record ClusterReportsController(
        ClusterScopes scopes,
        Clusters clusters,
        ClusterSearch search,
        MemberFacts facts,
        ChangesView views,
        ChangesReport report,
        Clock clock,
        HttpServletRequest request,
        HttpServletResponse response)
        implements ClusterReportsApi {

    @Override
    public ClusterChangesDto listClusterChanges(
            @Nullable UUID networkId,
            @Nullable UUID agreementId,
            @Nullable UUID comparisonId,
            @Nullable UUID datasetId,
            @Nullable String view,
            @Nullable BigDecimal threshold,
            Boolean spanning,
            @Nullable String since) {
        ClusterInput input = scopes.read(networkId, agreementId, comparisonId, datasetId, view, "cluster changes");
        return views.describe(changes(input, threshold, spanning, since));
    }

    @Override
    public String exportClusterChanges(
            @Nullable UUID networkId,
            @Nullable UUID agreementId,
            @Nullable UUID comparisonId,
            @Nullable UUID datasetId,
            @Nullable String view,
            @Nullable BigDecimal threshold,
            Boolean spanning,
            @Nullable String since,
            @Nullable List<String> columns,
            Boolean notes) {
        ClusterInput input = scopes.read(networkId, agreementId, comparisonId, datasetId, view, "cluster report");
        Changes changes = changes(input, threshold, spanning, since);
        // Spring splits a lone value at its commas, and a column's title may have some.
        List<String> titles = columns == null
                ? null
                : Stream.of(request.getParameterValues("columns"))
                        .map(String::strip)
                        .filter(title -> !title.isEmpty())
                        .toList();
        String page = report.write(changes, titles, notes);
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                "attachment; filename=\"cluster-changes-" + changes.until().toLocalDate() + ".html\"");
        return page;
    }

    @Override
    public String exportClusterPartitions(
            @Nullable UUID networkId,
            @Nullable UUID agreementId,
            @Nullable UUID comparisonId,
            @Nullable UUID datasetId,
            @Nullable String view,
            @Nullable BigDecimal threshold,
            Boolean spanning,
            @Nullable String cluster,
            @Nullable List<BigDecimal> stricter) {
        ClusterInput input = scopes.read(networkId, agreementId, comparisonId, datasetId, view, "cluster partitions");
        Selection selection = select(input, threshold, spanning, cluster);
        // Every threshold is checked before any gets names.
        List<BigDecimal> others = Objects.requireNonNullElse(stricter, List.<BigDecimal>of()).stream()
                .filter(Objects::nonNull)
                .map(asked -> Threshold.of(input.terms(), asked))
                .filter(level -> !level.equals(selection.clustering().threshold()))
                .distinct()
                .map(level -> Objects.requireNonNull(level.value()))
                .sorted(input.terms().isDistance() ? Comparator.naturalOrder() : Comparator.reverseOrder())
                .toList();
        List<Clustering> levels = Stream.concat(
                        others.stream().map(other -> clusters.of(input, other)), Stream.of(selection.clustering()))
                .toList();
        var tables = new ClusterTables(selection, facts);
        return Tsv.download(response, "partitions", out -> tables.writePartitions(levels, out));
    }

    @Override
    public String exportClusterNodes(
            @Nullable UUID networkId,
            @Nullable UUID agreementId,
            @Nullable UUID comparisonId,
            @Nullable UUID datasetId,
            @Nullable String view,
            @Nullable BigDecimal threshold,
            Boolean spanning,
            @Nullable String cluster) {
        ClusterInput input = scopes.read(networkId, agreementId, comparisonId, datasetId, view, "cluster members");
        var tables = new ClusterTables(select(input, threshold, spanning, cluster), facts);
        return Tsv.download(response, "nodes", tables::writeNodes);
    }

    @Override
    public String exportClusterLinks(
            @Nullable UUID networkId,
            @Nullable UUID agreementId,
            @Nullable UUID comparisonId,
            @Nullable UUID datasetId,
            @Nullable String view,
            @Nullable BigDecimal threshold,
            Boolean spanning,
            @Nullable String cluster) {
        ClusterInput input = scopes.read(networkId, agreementId, comparisonId, datasetId, view, "cluster links");
        var tables = new ClusterTables(select(input, threshold, spanning, cluster), facts);
        return Tsv.download(response, "links", tables::writeLinks);
    }

    private Changes changes(
            ClusterInput input, @Nullable BigDecimal threshold, boolean spanning, @Nullable String since) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        OffsetDateTime start = Since.parse(since, now);
        return Changes.of(select(input, threshold, spanning, null), start, now);
    }

    private Selection select(
            ClusterInput input, @Nullable BigDecimal threshold, boolean spanning, @Nullable String name) {
        Clustering clustering = clusters.of(input, threshold);
        List<Cluster> named = name == null ? clustering.clusters() : List.of(search.get(clustering, name));
        return new Selection(
                input,
                clustering,
                named.stream().filter(one -> !spanning || one.spansLabs()).toList());
    }
}
