package org.blindstrand.node.networks;

import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;

/**
 * Two members, and the one agreement between them. Both work it out from the roster. So one that has restored a backup from before
 * they met comes back to the same agreement, and neither can get a new weekly limit by meeting again.
 */
record MemberPair(UUID id, Roster.Entry holder, Roster.Entry querier) {
    static MemberPair of(LabNetwork network, Roster.Entry one, Roster.Entry other) {
        boolean isInOrder = one.fingerprint().compareTo(other.fingerprint()) < 0;
        Roster.Entry first = isInOrder ? one : other;
        Roster.Entry second = isInOrder ? other : one;
        UUID id = Hashes.id(
                "blindstrand pair 1",
                network.id(),
                network.nonce(),
                first.fingerprint(),
                first.since(),
                second.fingerprint(),
                second.since());
        // So each lab holds about half of its agreements.
        return (id.getLeastSignificantBits() & 1) == 0
                ? new MemberPair(id, first, second)
                : new MemberPair(id, second, first);
    }

    boolean isHeldBy(Fingerprint key) {
        return holder.fingerprint().equals(key.hex());
    }

    /** The querier's key is what admits it. The secret only keeps those who lack the roster from learning that the agreement exists. */
    Invitation invitation(LabNetwork network, Terms terms) {
        return new Invitation(
                holder.url(),
                id,
                new Fingerprint(holder.fingerprint()),
                Hashes.id("blindstrand pair secret 1", network.nonce(), id)
                        .toString()
                        .replace("-", ""),
                Invitation.hashOfAgreement(terms.canonical()),
                Invitation.NEVER);
    }
}
