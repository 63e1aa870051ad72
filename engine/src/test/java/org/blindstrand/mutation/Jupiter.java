package org.blindstrand.mutation;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.CancellationToken;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.DiscoveryFilter;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.OutputDirectoryCreator;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.store.Namespace;
import org.junit.platform.engine.support.store.NamespacedHierarchicalStore;

/** Finds and runs tests with JUnit's engine alone, as its launcher is not on the tests' class path. */
final class Jupiter {
    private Jupiter() {}

    static TestDescriptor discover(DiscoverySelector selector) {
        var engine = new JupiterTestEngine();
        return engine.discover(new Request(selector), UniqueId.forEngine(engine.getId()));
    }

    /** Stops at the first failure, and returns it. */
    static Optional<Throwable> run(DiscoverySelector selector) {
        var failure = new AtomicReference<Throwable>();
        CancellationToken stop = CancellationToken.create();
        var listener = new EngineExecutionListener() {
            @Override
            public void executionFinished(TestDescriptor test, TestExecutionResult result) {
                if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                    failure.compareAndSet(null, result.getThrowable().orElseThrow());
                    stop.cancel();
                }
            }
        };
        var request = new Request(selector);
        var store = new NamespacedHierarchicalStore<Namespace>(null).newChild();
        new JupiterTestEngine()
                .execute(ExecutionRequest.create(discover(selector), listener, request, request, store, stop));
        return Optional.ofNullable(failure.get());
    }

    /** One selector, with JUnit's default settings. */
    private record Request(DiscoverySelector selector)
            implements EngineDiscoveryRequest, ConfigurationParameters, OutputDirectoryCreator {
        @Override
        public <T extends DiscoverySelector> List<T> getSelectorsByType(Class<T> type) {
            return type.isInstance(selector) ? List.of(type.cast(selector)) : List.of();
        }

        @Override
        public <T extends DiscoveryFilter<?>> List<T> getFiltersByType(Class<T> type) {
            return List.of();
        }

        @Override
        public ConfigurationParameters getConfigurationParameters() {
            return this;
        }

        @Override
        public OutputDirectoryCreator getOutputDirectoryCreator() {
            return this;
        }

        @Override
        public Optional<String> get(String key) {
            return Optional.empty();
        }

        @Override
        public Optional<Boolean> getBoolean(String key) {
            return Optional.empty();
        }

        @Override
        public Set<String> keySet() {
            return Set.of();
        }

        @Override
        public Path getRootDirectory() {
            throw new UnsupportedOperationException("these tests publish no files");
        }

        @Override
        public Path createOutputDirectory(TestDescriptor test) {
            return getRootDirectory();
        }
    }
}
