package org.blindstrand.node.consent;

import java.util.List;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.comparisons.NewComparison;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.guests.GuestShare;
import org.jspecify.annotations.Nullable;

/** Whom this node acts for in one comparison. An account brings {@code records}, and a guest brings a {@code share}. */
record Participant(
        UUID owner,
        List<Integer> lengths,
        @Nullable OwnRecords records,
        NameSharing names,
        @Nullable GuestShare share) {
    static Participant account(UUID owner, OwnRecords records, NameSharing names) {
        return new Participant(owner, records.lengths(), records, names, null);
    }

    static Participant guest(GuestShare share, List<Integer> lengths) {
        return new Participant(Account.GUESTS, lengths, null, NameSharing.NONE, share);
    }

    /** The one use of an invitation. */
    NewComparison using(Grant grant) {
        return new NewComparison(grant.id(), grant, records, names);
    }
}
