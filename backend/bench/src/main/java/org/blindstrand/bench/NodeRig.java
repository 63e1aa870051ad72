package org.blindstrand.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.function.IOBiFunction;
import org.blindstrand.bench.Rig.Sample;
import org.blindstrand.cli.Output;
import org.blindstrand.cli.nodes.LocalNodes;
import org.blindstrand.cli.nodes.NodeAccess;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.StatsDto;
import org.blindstrand.relay.Relay;
import org.blindstrand.relay.RelayLimits;
import org.springframework.core.io.Resource;

/** The whole product: two new nodes, driven over REST and timed by their own {@code stats.seconds}. */
record NodeRig(Runs runs, Route route) implements Rig {
    enum Route {
        LOOPBACK,
        /** The time runs from the acceptance to both results, so it includes the probe and the plan. */
        LOOPBACK_FROM_ACCEPTANCE,
        RELAY,
        SHAPED,
        GIGABIT,
        /** A round trip takes a second, and the time runs from the acceptance to both results. */
        DISTANT
    }

    /** So long that all the nodes' own work is a small part of it. */
    private static final Duration DISTANT_ROUND_TRIP = Duration.ofSeconds(1);

    @Override
    public List<Sample> measure(Workload workload) throws IOException {
        Workload.Inputs inputs = workload.generate();
        if (route == Route.LOOPBACK || route == Route.LOOPBACK_FROM_ACCEPTANCE) {
            return withLabs(Map.of(), (proposer, responder) -> repeat(inputs, proposer, responder));
        } else if (route == Route.RELAY) {
            Output.logWarningsOnly();
            try (var relay = new Relay("127.0.0.1", 0, false, RelayLimits.DEFAULT)) {
                return withLabs(
                        Map.of("blindstrand.relay.url", "http://127.0.0.1:" + relay.port()),
                        (proposer, responder) -> repeat(inputs, proposer, responder));
            }
        }
        try (var link = new ShapedLink(route == Route.GIGABIT ? ShapedLink.FAST_MEGABITS : ShapedLink.USUAL_MEGABITS)) {
            return withLabs(link.settings(), (proposer, responder) -> {
                link.leadTo(proposer.port());
                List<Sample> samples = repeat(inputs, proposer, responder);
                if (route != Route.DISTANT) {
                    return samples;
                }
                link.setRoundTrip(DISTANT_ROUND_TRIP);
                return List.of(compare(inputs, proposer, responder, true));
            });
        }
    }

    private List<Sample> repeat(Workload.Inputs inputs, Lab proposer, Lab responder) throws IOException {
        List<Sample> samples = new ArrayList<>();
        while (samples.size() < runs.total()) {
            samples.add(compare(inputs, proposer, responder, route == Route.LOOPBACK_FROM_ACCEPTANCE));
        }
        return runs.timedOf(samples);
    }

    static <T> T withLabs(Map<String, String> settings, IOBiFunction<Lab, Lab, T> work) throws IOException {
        return Lab.inTemporaryFolder((_, nodes) -> {
            List<NodeAccess> labs =
                    nodes.start(List.of(), LocalNodes.DEFAULT_HEAP_MEGABYTES, List.of(settings, settings));
            return work.apply(Lab.of(labs.getFirst()), Lab.of(labs.getLast()));
        });
    }

    static Sample compare(Workload.Inputs inputs, Lab proposer, Lab responder, boolean fromAcceptance)
            throws IOException {
        Map<String, Object> terms = new HashMap<>(inputs.terms());
        Object metric = terms.getOrDefault("metric", "edit-distance");
        if (metric.equals("kinship")) {
            Resource sites = LabFiles.sites(inputs.proposer().getFirst().length());
            terms.put(
                    "panel",
                    proposer.node().panels().uploadPanel("sites", sites, null).getId());
        }
        ComparisonDto proposed =
                proposer.propose(proposer.upload(LabFiles.of(metric, inputs.proposer()), null), null, terms);
        UUID dataset = responder.upload(LabFiles.of(metric, inputs.responder()), null);
        long start = System.nanoTime();
        ComparisonDto theirs = responder.awaitSuccess(responder.accept(proposed, dataset, null));
        ComparisonDto ours = proposer.awaitSuccess(proposed);
        double elapsed = (System.nanoTime() - start) / 1e9;
        inputs.check(responder.pairsOf(theirs));
        inputs.check(proposer.pairsOf(ours));
        StatsDto stats = requireNonNull(ours.getStats());
        double seconds =
                Math.max(stats.getSeconds(), requireNonNull(theirs.getStats()).getSeconds());
        return new Sample(fromAcceptance ? elapsed : seconds, stats.getBytes(), null);
    }
}
