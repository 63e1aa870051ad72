package org.blindstrand.engine;

import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.compare.guest.GuestShare;

/** What one party brings to a {@link Unit}. Immutable. */
public final class Contribution {
    final List<Sequence> records;
    final Map<Role, GuestShare> shares;
    final Signatures signatures;
    final SecureRandom random;

    private Contribution(
            List<Sequence> records, Map<Role, GuestShare> shares, Signatures signatures, SecureRandom random) {
        this.records = records;
        this.shares = shares;
        this.signatures = signatures;
        this.random = random;
    }

    /** The records from {@link Unit#from} to {@link Unit#to}. A party that stands in for a guest has none. */
    public static Contribution of(List<Sequence> records) {
        return new Contribution(List.copyOf(records), Map.of(), Signatures.NONE, new SecureRandom());
    }

    /** For {@code covert} terms. */
    public Contribution with(Signatures proposers) {
        return new Contribution(records, shares, proposers, random);
    }

    /** Both parties need a share of every guest. */
    public Contribution withShare(Role guest, byte[] share) {
        Map<Role, GuestShare> more = new HashMap<>(shares);
        more.put(guest, new GuestShare(share));
        return new Contribution(records, more, signatures, random);
    }

    /** For tests alone, which is why it is not public: two runs with the same secrets give the inputs away. */
    Contribution drawingFrom(SecureRandom seeded) {
        return new Contribution(records, shares, signatures, seeded);
    }

    Contribution part(int from, int to) {
        return records.isEmpty() ? this : new Contribution(records.subList(from, to), shares, signatures, random);
    }
}
