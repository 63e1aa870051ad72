package org.blindstrand.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.blindstrand.cli.ParentJvm;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.PanelOptions;
import org.blindstrand.cli.client.UploadBody;
import org.blindstrand.engine.LinkFinder.Link;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.NodeApplication;
import org.blindstrand.node.access.OperatorAccess;
import org.blindstrand.node.api.EstimateRequestDto;
import org.blindstrand.node.api.RecordIndexesDto;
import org.blindstrand.node.ownlinks.OwnLinkSet;
import org.blindstrand.node.ownlinks.OwnLinks;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ConfigurableApplicationContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/** The node of an {@link OwnLinksRow}. Its dataset changes through the API, and its own links are timed inside it, apart from any clusters. */
@Command(name = OwnLinksCommand.NAME, hidden = true)
public final class OwnLinksCommand implements Callable<Integer> {
    static final String NAME = "child-own-links";

    /** A dataset, with the terms as its node has filled them in. */
    record Stored(UUID dataset, Map<String, Object> terms) {}

    /**
     * @param files the first makes the dataset, unless one is {@code stored}, and each other is appended
     * @param withdrawals they follow the appends
     */
    record Job(
            String dataDir,
            Map<String, Object> terms,
            String panel,
            String panelKind,
            @Nullable Stored stored,
            List<String> files,
            List<Integer> withdrawals) {}

    /** By the clock, and the processor's time of the node without its database. */
    record Time(double seconds, double nodeCpuSeconds) {
        static Time now() {
            Duration cpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
            return new Time(System.nanoTime() / 1e9, cpu.toMillis() / 1e3);
        }

        Time since(Time start) {
            return new Time(seconds - start.seconds, nodeCpuSeconds - start.nodeCpuSeconds);
        }
    }

    /** @param times after each file, and then after each withdrawal */
    record Report(Stored stored, List<Time> times, List<Link> links) {}

    private final List<Time> times = new ArrayList<>();
    private List<Link> links = List.of();

    @Override
    public Integer call() throws IOException {
        ParentJvm parent = ParentJvm.attach();
        Job job = parent.receive(Job.class);
        try (ConfigurableApplicationContext node = NodeApplication.start(Map.of(
                "spring.config.location", "classpath:/",
                "logging.level.root", "warn",
                "blindstrand.data-dir", job.dataDir(),
                "server.address", "127.0.0.1",
                "server.port", 0))) {
            int port = node.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
            String token = node.getBean(OperatorAccess.class).newToken("bench");
            parent.send(run(
                    job, new Lab(OwnNode.at("http://127.0.0.1:" + port, token), port), node.getBean(OwnLinks.class)));
        }
        return ExitCode.OK;
    }

    private Report run(Job job, Lab lab, OwnLinks own) {
        Stored stored = job.stored() == null ? store(job, lab) : job.stored();
        for (String file : job.files()) {
            if (job.stored() != null || !times.isEmpty()) {
                UploadBody.ofFile(
                        Path.of(file),
                        body -> lab.node()
                                .datasets()
                                .appendRecords(stored.dataset(), body, null, null, null, null, null, 0));
            }
            time(own, stored, Time.now());
        }
        for (int record : job.withdrawals()) {
            // The request counts too, since it erases the record's links.
            Time start = Time.now();
            lab.node().datasets().withdrawRecords(stored.dataset(), new RecordIndexesDto(List.of(record)), 0);
            time(own, stored, start);
        }
        return new Report(stored, times, links);
    }

    /** The estimate lays the records, as consent to any comparison does. */
    private static Stored store(Job job, Lab lab) {
        UUID dataset = lab.upload(Path.of(job.files().getFirst()));
        String panel = PanelOptions.upload(lab.node(), Path.of(job.panel()), job.panelKind())
                .getId();
        Map<String, Object> terms = new HashMap<>(job.terms());
        terms.put("panel", panel);
        var estimate = lab.node().comparisons().estimate(new EstimateRequestDto(dataset).terms(new JsonTree(terms)));
        return new Stored(dataset, requireNonNull(estimate.getTerms()).fields());
    }

    private void time(OwnLinks own, Stored stored, Time start) {
        OwnLinkSet set = own.of(stored.dataset(), Terms.parse(stored.terms()));
        times.add(Time.now().since(start));
        links = IntStream.range(0, set.size())
                .mapToObj(i -> new Link(set.first(i), set.second(i), set.value(i), set.sites(i)))
                .toList();
    }
}
