package org.blindstrand.node.messages;

import java.util.List;

/**
 * What a proposer can run, so that the responder chooses a plan that it will take. A name that the reader does not know is
 * ignored, which lets a later release add a method or an assumption within this version of the protocol.
 *
 * @param assumptions those that the proposer's policy allows
 * @param heapBytes the most heap that one unit may take
 * @param maxBytes the most that one comparison may move
 */
public record Capabilities(List<String> methods, List<String> assumptions, long heapBytes, long maxBytes) {
    public Capabilities {
        methods = List.copyOf(methods);
        assumptions = List.copyOf(assumptions);
    }
}
