package org.blindstrand.node.messages;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** All that a node tells its partner about why a run ended early. */
public enum Cause {
    CANCELLED,

    BYTE_LIMIT,
    TOO_SLOW,
    INTERRUPTED,
    CHECK_FAILED,
    SHARE_CHANGED,
    BROKEN;

    @JsonValue
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
