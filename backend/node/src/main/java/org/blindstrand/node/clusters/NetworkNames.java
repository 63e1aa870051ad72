package org.blindstrand.node.clusters;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/** What a network's coordinator has told this member of its clusters at the agreed threshold. */
public interface NetworkNames {
    /** By the index of this lab's record: its cluster's present name, and then the former ones. It is asked at each request. */
    Map<Integer, List<String>> of(UUID network);
}
