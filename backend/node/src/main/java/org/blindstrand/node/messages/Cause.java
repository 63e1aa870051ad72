package org.blindstrand.node.messages;

import org.blindstrand.node.web.Coded;

/** All that a node tells its partner about why a run ended early. */
public enum Cause implements Coded {
    CANCELLED,

    BYTE_LIMIT,
    TOO_SLOW,
    INTERRUPTED,
    CHECK_FAILED,
    SHARE_CHANGED,
    BROKEN
}
