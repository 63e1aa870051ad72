package org.blindstrand.node.link;

import java.io.IOException;

/** Answers the nodes that dial this one. */
public interface PeerHandler {
    /** Runs on a thread of its own and may block. The connection is closed afterwards. */
    void serve(PeerConnection connection) throws IOException;
}
