package org.blindstrand.node.storage;

import java.util.UUID;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/** Guards against lost updates. A revision follows from the content, so it also notices a change of the node's settings. */
public final class Revision {
    private Revision() {}

    public static String of(Object content) {
        return UUID.nameUUIDFromBytes(Json.MAPPER.writeValueAsBytes(content)).toString();
    }

    /** Call it under the lock that the change takes. A caller that expects no revision replaces whatever is there. */
    public static void require(@Nullable String expected, @Nullable String current, String what) {
        if (expected != null && !expected.equals(current)) {
            throw new Problem(
                    ErrorCode.CHANGED_MEANWHILE,
                    "Your change was not saved, because the " + what + " has changed since you read it."
                            + " Check what it is now, then save again.");
        }
    }
}
