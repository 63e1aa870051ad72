package org.blindstrand.node.consent;

import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/** What a script that answers unasked will accept. Null stands for any. */
public record Expectation(
        @Nullable String fingerprint,
        @Nullable JsonTree terms,
        @Nullable Integer maxRecords) {
    /** Reads the field of a request, which may have been left out. */
    public static Expectation of(@Nullable Object field) {
        return field == null ? new Expectation(null, null, null) : Json.convert(field, Expectation.class);
    }

    /** Call it before the other node is dialled. */
    public void requirePartner(Invitation invitation) {
        Fingerprint key = NamedHelper.fingerprint("expect.fingerprint", fingerprint);
        if (key != null && !key.equals(invitation.proposer())) {
            throw new Problem(
                    ErrorCode.UNEXPECTED_PARTNER,
                    "The invitation is from the key " + invitation.proposer() + ", and not from the expected one.");
        }
    }
}
