package org.blindstrand.node.clusters;

import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.blindstrand.engine.Terms;

/**
 * What a scope's clusters are made of, at one moment.
 *
 * @param title what the scope is called
 * @param datasets this lab's, whose changes change the graph
 * @param notices which links the graph leaves out
 * @param version changes whenever the graph does
 * @param graph the links within the terms' threshold, read no earlier than the version. It is asked for only if that is new.
 */
public record ClusterInput(
        ClusterScope scope,
        String title,
        Terms terms,
        List<UUID> datasets,
        List<String> notices,
        Supplier<String> version,
        Supplier<LinkGraph> graph) {}
