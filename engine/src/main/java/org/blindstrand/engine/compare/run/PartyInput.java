package org.blindstrand.engine.compare.run;

import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.guest.GuestShare;

/**
 * What one party puts into a unit.
 *
 * @param records its own codes
 * @param shares its share of each guest, by the guest's role
 */
public record PartyInput(List<byte[]> records, Map<Role, GuestShare> shares) {
    /** A log must not show them. */
    @Override
    public String toString() {
        return "PartyInput";
    }
}
