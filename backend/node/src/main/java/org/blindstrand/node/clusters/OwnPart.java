package org.blindstrand.node.clusters;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.ownlinks.OwnLinkSet;
import org.blindstrand.node.ownlinks.OwnLinks;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Puts this lab's records into a graph, with the links among them. */
@Component
record OwnPart(Records records, OwnLinks links, ThisLab lab) {
    String version(UUID dataset, Terms terms, @Nullable Selection selection) {
        try {
            return links.version(dataset, terms, selection);
        } catch (Problem e) {
            return e.code() + " " + records.live(dataset);
        }
    }

    /** Returns the members' numbers, by the records' indexes. A withdrawn record has none. */
    Map<Integer, Integer> addTo(LinkGraph.Builder graph, UUID dataset, Terms terms, @Nullable Selection selection) {
        Map<Integer, Instant> live = records.addedAt(dataset);
        List<Integer> selected = selection == null ? null : selection.records();
        if (selected != null) {
            live.keySet().retainAll(new HashSet<>(selected));
        }
        Lab self = lab.asLab();
        Map<Integer, Integer> numbers = new HashMap<>();
        live.forEach(
                (record, since) -> numbers.put(record, graph.add(ClusterMember.own(self, dataset, record, since))));
        try {
            OwnLinkSet own = links.of(dataset, terms, selection);
            for (int link = 0; link < own.size(); link++) {
                Integer first = numbers.get(own.first(link));
                Integer second = numbers.get(own.second(link));
                // A record that has come meanwhile has also changed the version, so the next graph has it.
                if (first != null && second != null) {
                    graph.link(first, second, own.value(link));
                }
            }
        } catch (Problem e) {
            if (e.code() == ErrorCode.NODE_BUSY) {
                throw e;
            }
            graph.note("These clusters have only the links with partners. " + e.detail());
        }
        return numbers;
    }
}
