package org.blindstrand.node.clusterreports;

import java.util.List;
import org.blindstrand.node.clusters.Cluster;
import org.blindstrand.node.clusters.ClusterInput;
import org.blindstrand.node.clusters.Clustering;

/** Those of a scope's clusters that a report or a table is about. */
record Selection(ClusterInput input, Clustering clustering, List<Cluster> clusters) {}
