package org.blindstrand.node.comparisons;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.node.receipts.Result;

/** What a lab has chosen to give the other of its records' names. There are none if it shares none. */
public record SharedNames(NameSharing sharing, List<String> names) {
    /** One for each record, with an empty text for a record that has no link. */
    public List<String> linkedIn(Result links, Role role) {
        var linked = new BitSet();
        links.pairs().forEach(pair -> linked.set(role == Role.PROPOSER ? pair.proposer() : pair.responder()));
        return IntStream.range(0, names.size())
                .mapToObj(index -> linked.get(index) ? names.get(index) : "")
                .toList();
    }
}
