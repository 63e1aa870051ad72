package org.blindstrand.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.blindstrand.app.ServedNode;

/** Both sides of a comparison that has been accepted. */
record Pair(Side proposer, Side responder) {
    static Pair start(Direction direction, String proposers, String responders, Map<String, ?> terms) {
        return start(direction.proposer(), proposers, direction.responder(), responders, terms);
    }

    static Pair start(
            ServedNode proposer, String proposers, ServedNode responder, String responders, Map<String, ?> terms) {
        Side proposed = Side.propose(proposer, proposers, terms);
        return new Pair(proposed, Side.accept(responder, proposed.invitation(), responders));
    }

    List<Side> sides() {
        return List.of(proposer, responder);
    }

    Side sideOf(ServedNode node) {
        return proposer.node().equals(node) ? proposer : responder;
    }

    void expectValue(int expected) {
        assertThat(proposer.value()).as("The proposer's value").isEqualTo(expected);
        assertThat(responder.value()).as("The responder's value").isEqualTo(expected);
    }
}
