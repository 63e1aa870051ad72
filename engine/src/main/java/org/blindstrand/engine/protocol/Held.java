package org.blindstrand.engine.protocol;

import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.guest.GuestShare;

/**
 * What one party puts into a run.
 *
 * @param records its own codes
 * @param shares its share of each guest, by the side that the guest is on
 * @param random the source of all its secrets
 */
public record Held(List<byte[]> records, Map<Side, GuestShare> shares, Signatures signatures, SecureRandom random) {
    @Override
    public String toString() {
        return "Held";
    }
}
