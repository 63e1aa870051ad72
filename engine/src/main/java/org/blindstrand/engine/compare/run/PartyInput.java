package org.blindstrand.engine.compare.run;

import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.guest.GuestShare;
import org.blindstrand.engine.mpc.lattice.SparseRecord;

/**
 * What one party puts into a unit.
 *
 * @param records its own codes
 * @param genomes its records in place of their codes, for a variant that takes differences from a reference
 * @param shares its share of each guest, by the guest's role
 */
public record PartyInput(List<byte[]> records, List<SparseRecord> genomes, Map<Role, GuestShare> shares) {
    public PartyInput(List<byte[]> records, Map<Role, GuestShare> shares) {
        this(records, List.of(), shares);
    }

    /** A log must not show them. */
    @Override
    public String toString() {
        return "PartyInput";
    }
}
