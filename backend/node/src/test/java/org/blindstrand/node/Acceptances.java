package org.blindstrand.node;

import java.util.List;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.web.JsonTree;
import tools.jackson.databind.JsonNode;

/** What an honest responder would send, for tests that play one. */
final class Acceptances {
    private Acceptances() {}

    static Request.Accept of(JsonNode proposed, List<Integer> lengths) {
        return of(termsOf(proposed), lengthsOf(proposed), lengths);
    }

    static Request.Accept of(Terms terms, List<Integer> proposer, List<Integer> responder) {
        return new Request.Accept(
                "Beta lab",
                responder,
                Plan.of(terms, Pairing.array(proposer), Pairing.array(responder))
                        .spec());
    }

    static Terms termsOf(JsonNode proposed) {
        return JsonTree.parseTerms(proposed.get("terms").toString());
    }

    private static List<Integer> lengthsOf(JsonNode proposed) {
        return proposed.get("proposerLengths")
                .valueStream()
                .map(JsonNode::asInt)
                .toList();
    }
}
