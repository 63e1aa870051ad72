package org.blindstrand.cli.nodes;

import java.util.Objects;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.node.api.RosterEntryDto;

/** How to reach a running node as its operator. These are the entries of {@code demo.json}. */
public record NodeAccess(String name, String url, String token, String signInUrl) {
    /** Asks the node what a network's coordinator needs to know of it. */
    public RosterEntryDto rosterEntry() {
        var self = OwnNode.at(url, token).lab().getNode();
        return new RosterEntryDto(name, self.getFingerprint(), Objects.requireNonNull(self.getPeerUrl()));
    }

    @Override
    public String toString() {
        return name + " at " + url;
    }
}
