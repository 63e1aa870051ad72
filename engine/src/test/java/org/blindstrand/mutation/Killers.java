package org.blindstrand.mutation;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for a test that passes without a mutant and fails with it. */
final class Killers {
    private static final Duration UNMUTATED_LIMIT = Duration.ofMinutes(10);
    private static final Duration STARTING_NODES = Duration.ofMinutes(3);

    private final TestRunner shared;

    /** Unmutated tests share their nodes, as in any run of the tests. */
    private final TestRunner withNodes;

    private final List<TestMethod> tests;
    private final List<Path> classes;
    private final Map<TestMethod, Duration> unmutatedTimes = new HashMap<>();
    private final Map<TestMethod, Integer> kills = new HashMap<>();
    private String lastKiller = "";

    Killers(TestRunner shared, TestRunner withNodes, List<TestMethod> tests, List<Path> classes) {
        this.shared = shared;
        this.withNodes = withNodes;
        this.tests = tests;
        this.classes = classes;
    }

    /** Returns the first test that fails and how, so that a reader can tell a true kill from an accident. */
    Optional<String> find(Mutant mutant, Path compiled) throws IOException, InterruptedException {
        for (TestMethod test : likeliestFirst(mutant)) {
            // The limit is generous, since a busy machine must not pass for a hang.
            Duration limit = unmutatedTimes.get(test).multipliedBy(10).plusSeconds(30);
            Optional<String> failure = run(test, List.of(compiled), limit);
            if (failure.isPresent()) {
                kills.merge(test, 1, Integer::sum);
                lastKiller = test.name();
                return Optional.of(test.name() + ", which " + failure.get());
            }
        }
        return Optional.empty();
    }

    /** A named mutant has its one test, and any other the security tests. */
    private List<TestMethod> likeliestFirst(Mutant mutant) throws IOException, InterruptedException {
        List<TestMethod> candidates = tests.stream()
                .filter(test -> mutant.killer().map(test.name()::equals).orElse(test.isAboutSecurity()))
                .toList();
        if (candidates.isEmpty()) {
            throw new IOException("\"" + mutant.name() + "\" names a test that is gone, or is a pin");
        }
        for (TestMethod test : candidates) {
            if (!unmutatedTimes.containsKey(test)) {
                unmutatedTimes.put(test, runUnmutated(test));
            }
        }
        return candidates.stream()
                .sorted(Comparator.comparing(test -> timePerKill(test, mutant)))
                .toList();
    }

    /** A guess. The last mutant's killer is the likeliest. Others are likelier in the mutant's package, or if they have killed. */
    private Duration timePerKill(TestMethod test, Mutant mutant) {
        if (test.name().equals(lastKiller)) {
            return Duration.ZERO;
        }
        long nearness = test.packageName().equals(mutant.source().packageName()) ? 5 : 1;
        return unmutatedTimes.get(test).dividedBy(nearness * (1 + 3L * kills.getOrDefault(test, 0)));
    }

    /** A security test starts no node. Any other may leave a mutated one running, and so gets a process of its own. */
    private Optional<String> run(TestMethod test, List<Path> mutated, Duration limit)
            throws IOException, InterruptedException {
        if (test.isAboutSecurity()) {
            return shared.run(
                    test, Stream.concat(mutated.stream(), classes.stream()).toList(), limit);
        } else if (mutated.isEmpty()) {
            return withNodes.run(test, List.of(), limit);
        }
        try (var own = new TestRunner(mutated)) {
            return own.run(test, List.of(), limit.plus(STARTING_NODES));
        }
    }

    private Duration runUnmutated(TestMethod test) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Optional<String> failure = run(test, List.of(), UNMUTATED_LIMIT);
        if (failure.isPresent()) {
            throw new IOException("without any mutant, " + test.name() + " " + failure.get());
        }
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
