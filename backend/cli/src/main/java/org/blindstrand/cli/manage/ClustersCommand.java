package org.blindstrand.cli.manage;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.api.ClusterReportsApi;
import org.blindstrand.cli.client.NodeOptions;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.manage.ClusterOptions.Scope;
import org.blindstrand.node.api.ClusterChangesDto;
import org.blindstrand.node.api.ClusterDto;
import org.blindstrand.node.api.ClusterEditDto;
import org.blindstrand.node.api.ClusterListDto;
import org.blindstrand.node.api.ClusterStatusDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "clusters", description = "List, label and export named clusters, and report what has changed.")
public final class ClustersCommand {
    private static final String NAME = "A cluster, by any name that it has or had.";
    private static final String SPANNING = "Only the clusters that span labs.";
    private static final String STATUS = "open, watching or closed.";

    @Command(description = "List the clusters, the latest change first.")
    void list(
            @Mixin ClusterOptions options,
            @Option(names = "--spanning", description = SPANNING) boolean spanning,
            @Option(names = "--status", paramLabel = "STATUS", description = "Only those that are " + STATUS) @Nullable
                    String status,
            @Option(names = "--search", paramLabel = "TEXT", description = "In names, labels, notes and metadata.")
                    @Nullable
                    String search,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        Scope of = options.find(node);
        String cursor = null;
        do {
            ClusterListDto page = node.clusters()
                    .listClusters(
                            of.network(),
                            of.agreement(),
                            of.comparison(),
                            of.dataset(),
                            of.view(),
                            of.threshold(),
                            spanning,
                            status,
                            search,
                            client.recordLimit(),
                            null,
                            cursor);
            if (cursor == null) {
                page.getNotices().forEach(Terminal::say);
                client.printHeader(ClusterTables.CLUSTERS);
            }
            client.printRows(ClusterTables.CLUSTERS, page.getItems());
            cursor = page.getNext();
        } while (cursor != null);
    }

    @Command(description = "Print a cluster's members with their metadata. Its names, note and history go to stderr.")
    void show(
            @Parameters(paramLabel = "CLUSTER", description = NAME) String name,
            @Mixin ClusterOptions options,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        Scope of = options.find(node);
        ClusterDto cluster = node.clusters()
                .getCluster(
                        name, of.network(), of.agreement(), of.comparison(), of.dataset(), of.view(), of.threshold());
        if (client.json) {
            Terminal.printJson(cluster);
        } else {
            ClusterTables.describe(cluster).forEach(Terminal::say);
            printNodes(node, of, false, name);
        }
    }

    @Command(description = "Set a cluster's label, note or status, which stay on your node.")
    void label(
            @Parameters(paramLabel = "CLUSTER", description = NAME) String name,
            @Parameters(arity = "0..1", paramLabel = "LABEL", description = "An empty one erases it.") @Nullable
                    String label,
            @Option(names = "--note", paramLabel = "TEXT", description = "It replaces the note.") @Nullable String note,
            @Option(names = "--status", paramLabel = "STATUS", description = STATUS) @Nullable ClusterStatusDto status,
            @Mixin ClusterOptions options,
            @Mixin Client client)
            throws IOException {
        if (label == null && note == null && status == null) {
            throw new BadInputException("Give a label, --note or --status.");
        }
        OwnNode node = client.connect();
        Scope of = options.find(node);
        ClusterDto cluster = node.clusters()
                .changeCluster(
                        name,
                        new ClusterEditDto().label(label).note(note).status(status),
                        of.network(),
                        of.agreement(),
                        of.comparison(),
                        of.dataset(),
                        of.view(),
                        of.threshold());
        client.print(ClusterTables.CLUSTERS, List.of(cluster));
    }

    @Command(description = "Print the clusters that are new, have merged or have grown.")
    void changes(
            @Mixin ClusterOptions options,
            @Option(
                            names = "--since",
                            paramLabel = "DAY",
                            description = "Such as 2026-03-02 (UTC) or 2026-03-02T08:00+01:00. Default: a week ago.")
                    @Nullable
                    String since,
            @Option(names = "--spanning", description = SPANNING) boolean spanning,
            @Option(names = "--html", description = "Print one HTML file to send on, in place of a table.")
                    boolean html,
            @Option(
                            names = "--column",
                            paramLabel = "NAME",
                            description = "With --html: show this column of metadata, or none if it is empty."
                                    + " Repeat it for more. Default: up to six of those that are shared.")
                    @Nullable
                    List<String> columns,
            @Option(names = "--notes", description = "With --html: show your notes too.") boolean notes,
            @Mixin Client client)
            throws IOException {
        if (html ? client.json : (columns != null || notes)) {
            throw new BadInputException(
                    html ? "Give --html or --json, not both." : "--column and --notes need --html.");
        }
        OwnNode node = client.connect();
        Scope of = options.find(node);
        ClusterReportsApi reports = node.clusterReports();
        if (html) {
            reports.exportClusterChanges(
                    of.network(),
                    of.agreement(),
                    of.comparison(),
                    of.dataset(),
                    of.view(),
                    of.threshold(),
                    spanning,
                    since,
                    columns,
                    notes);
        } else {
            ClusterChangesDto changes = reports.listClusterChanges(
                    of.network(),
                    of.agreement(),
                    of.comparison(),
                    of.dataset(),
                    of.view(),
                    of.threshold(),
                    spanning,
                    since);
            changes.getNotices().forEach(Terminal::say);
            Terminal.say("From " + changes.getSince() + " until " + changes.getUntil());
            client.print(ClusterTables.CHANGES, changes.getItems());
        }
    }

    @Command(description = "Print a table for ReporTree (partitions, nodes) or MicrobeTrace (nodes, links).")
    void export(
            @Parameters(paramLabel = "TABLE", description = "partitions, nodes or links.") String table,
            @Mixin ClusterOptions options,
            @Option(names = "--spanning", description = SPANNING) boolean spanning,
            @Option(names = "--cluster", paramLabel = "CLUSTER", description = "Only this cluster.") @Nullable
                    String name,
            @Option(
                            names = "--stricter",
                            split = ",",
                            paramLabel = "NUMBER",
                            description = "For partitions: further thresholds, each of which gets a column.")
                    @Nullable
                    List<BigDecimal> stricter,
            @Mixin NodeOptions address)
            throws IOException {
        if (stricter != null && !table.equals("partitions")) {
            throw new BadInputException("--stricter is for partitions.");
        }
        OwnNode node = address.connect();
        Scope of = options.find(node);
        ClusterReportsApi reports = node.clusterReports();
        switch (table) {
            case "nodes" -> printNodes(node, of, spanning, name);
            case "links" ->
                reports.exportClusterLinks(
                        of.network(),
                        of.agreement(),
                        of.comparison(),
                        of.dataset(),
                        of.view(),
                        of.threshold(),
                        spanning,
                        name);
            case "partitions" ->
                reports.exportClusterPartitions(
                        of.network(),
                        of.agreement(),
                        of.comparison(),
                        of.dataset(),
                        of.view(),
                        of.threshold(),
                        spanning,
                        name,
                        stricter);
            default -> throw new BadInputException("The table must be partitions, nodes or links.");
        }
    }

    private static void printNodes(OwnNode node, Scope of, boolean spanning, @Nullable String name) {
        node.clusterReports()
                .exportClusterNodes(
                        of.network(),
                        of.agreement(),
                        of.comparison(),
                        of.dataset(),
                        of.view(),
                        of.threshold(),
                        spanning,
                        name);
    }
}
