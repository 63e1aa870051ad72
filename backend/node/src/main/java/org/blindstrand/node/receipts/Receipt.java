package org.blindstrand.node.receipts;

import java.util.List;
import org.blindstrand.engine.Role;
import org.jspecify.annotations.Nullable;

/** Both nodes' signatures, and the result for a side that was due it. It holds only once {@link Verifier} has checked it. */
public record Receipt(List<Signature> signatures, @Nullable Result result) {
    /** One node's signed {@link Statement}. The salt opens its commitment to the result. */
    public record Signature(Role role, String jws, @Nullable String salt) {}
}
