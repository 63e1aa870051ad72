package org.blindstrand.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.function.IOBiFunction;
import org.blindstrand.bench.Rig.Sample;
import org.blindstrand.cli.Cleanup;
import org.blindstrand.cli.Output;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.nodes.LocalNodes;
import org.blindstrand.cli.nodes.NodeAccess;
import org.blindstrand.node.api.AcceptRequestDto;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.ProposalDto;
import org.blindstrand.node.api.StatsDto;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.relay.Relay;
import org.blindstrand.relay.RelayLimits;
import org.springframework.core.io.Resource;
import org.springframework.util.FileSystemUtils;

/** The whole product: two new nodes, driven over REST and timed by their own {@code stats.seconds}. */
record NodeRig(Runs runs, Route route) implements Rig {
    enum Route {
        LOOPBACK,
        RELAY,
        SHAPED,
        GIGABIT,
        /** A round trip takes a second, and the time runs from the acceptance to both results. */
        DISTANT
    }

    /** So long that all the nodes' own work is a small part of it. */
    private static final Duration DISTANT_ROUND_TRIP = Duration.ofSeconds(1);

    /** With {@code --length}, a panel can have too few sites for real use. */
    static final List<String> ACKNOWLEDGED = List.of("weak-terms");

    private interface Trial {
        List<Sample> run(OwnNode proposer, OwnNode responder, int proposersPort) throws IOException;
    }

    @Override
    public List<Sample> measure(Workload workload) throws IOException {
        Workload.Inputs inputs = workload.generate();
        Trial usual = (proposer, responder, _) -> repeat(inputs, proposer, responder);
        if (route == Route.LOOPBACK) {
            return withNodes(Map.of(), usual);
        } else if (route == Route.RELAY) {
            Output.logWarningsOnly();
            try (var relay = new Relay("127.0.0.1", 0, false, RelayLimits.DEFAULT)) {
                return withNodes(Map.of("blindstrand.relay.url", "http://127.0.0.1:" + relay.port()), usual);
            }
        }
        try (var link = new ShapedLink(route == Route.GIGABIT ? ShapedLink.FAST_MEGABITS : ShapedLink.USUAL_MEGABITS)) {
            return withNodes(
                    Map.of("blindstrand.peer-url", "http://127.0.0.1:" + link.port()), (proposer, responder, port) -> {
                        link.leadTo(port);
                        List<Sample> samples = repeat(inputs, proposer, responder);
                        if (route != Route.DISTANT) {
                            return samples;
                        }
                        link.setRoundTrip(DISTANT_ROUND_TRIP);
                        return List.of(compare(inputs, proposer, responder, true));
                    });
        }
    }

    private List<Sample> repeat(Workload.Inputs inputs, OwnNode proposer, OwnNode responder) throws IOException {
        List<Sample> samples = new ArrayList<>();
        while (samples.size() < runs.total()) {
            samples.add(compare(inputs, proposer, responder, false));
        }
        return runs.timedOf(samples);
    }

    private static List<Sample> withNodes(Map<String, String> settings, Trial trial) throws IOException {
        return inTemporaryFolder((_, nodes) -> {
            List<NodeAccess> labs = nodes.start(List.of(), LocalNodes.DEFAULT_HEAP_MEGABYTES, settings);
            return trial.run(
                    OwnNode.at(labs.getFirst().url(), labs.getFirst().token()),
                    OwnNode.at(labs.getLast().url(), labs.getLast().token()),
                    URI.create(labs.getFirst().url()).getPort());
        });
    }

    static <T> T inTemporaryFolder(IOBiFunction<Path, LocalNodes, T> work) throws IOException {
        Path folder = Files.createTempDirectory("blindstrand-bench");
        LocalNodes nodes = new LocalNodes(folder);
        try (var _ = new Cleanup(() -> {
            nodes.close();
            FileSystemUtils.deleteRecursively(folder.toFile());
        })) {
            return work.apply(folder, nodes);
        }
    }

    private static Sample compare(Workload.Inputs inputs, OwnNode proposer, OwnNode responder, boolean fromAcceptance)
            throws IOException {
        Map<String, Object> terms = new HashMap<>(inputs.terms());
        Object metric = terms.getOrDefault("metric", "edit-distance");
        if (metric.equals("kinship")) {
            Resource sites = LabFiles.sites(inputs.proposer().getFirst().length());
            terms.put(
                    "panel", proposer.panels().uploadPanel("sites", sites, null).getId());
        }
        ComparisonDto proposed = proposer.comparisons()
                .propose(new ProposalDto(upload(proposer, metric, inputs.proposer()))
                        .terms(new JsonTree(terms))
                        .acknowledge(ACKNOWLEDGED));
        var acceptance = new AcceptRequestDto(
                        requireNonNull(proposed.getInvitation()), upload(responder, metric, inputs.responder()))
                .acknowledge(ACKNOWLEDGED);
        long start = System.nanoTime();
        ComparisonDto accepted = responder.invitations().acceptInvitation(acceptance);
        List<ComparisonDto> sides = List.of(
                responder.withAllPairs(awaitSuccess(responder, accepted)),
                proposer.withAllPairs(awaitSuccess(proposer, proposed)));
        double elapsed = (System.nanoTime() - start) / 1e9;
        double seconds = 0;
        long bytes = 0;
        for (ComparisonDto side : sides) {
            inputs.check(
                    Json.convert(requireNonNull(side.getResult()), Result.class).pairs());
            StatsDto stats = requireNonNull(side.getStats());
            seconds = Math.max(seconds, stats.getSeconds());
            bytes = stats.getBytes();
        }
        return new Sample(fromAcceptance ? elapsed : seconds, bytes, null);
    }

    private static UUID upload(OwnNode node, Object metric, List<String> records) {
        return node.datasets()
                .uploadDataset(LabFiles.of(metric, records), null, null, null, null, null, 0)
                .getId();
    }

    static ComparisonDto awaitSuccess(OwnNode node, ComparisonDto begun) throws IOException {
        ComparisonDto comparison = begun;
        while (OwnNode.isOpen(comparison)) {
            comparison = node.comparisons().getComparison(begun.getId(), 20);
        }
        if (comparison.getState() != ComparisonStateDto.SUCCEEDED) {
            throw new IOException("The comparison is " + comparison.getState() + ": " + comparison.getError());
        }
        return comparison;
    }
}
