package org.blindstrand.node.consent;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.comparisons.NewComparison;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.guests.GuestShare;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;

/** Whom this node acts for in one comparison. */
public sealed interface Participant {
    UUID owner();

    Grant.Records records();

    NewComparison in(UUID comparison, Grant grant);

    record ForAccount(
            UUID owner,
            OwnRecords own,
            NameSharing names,
            @Nullable String label) implements Participant {
        public ForAccount {
            label = PlainText.optionalLabel(label);
        }

        @Override
        public Grant.Records records() {
            return new Grant.Selected(own.datasetId(), own.selection(), own.lengths());
        }

        @Override
        public NewComparison in(UUID comparison, Grant grant) {
            return new NewComparison(comparison, grant, Optional.of(own), names, label);
        }
    }

    record ForGuest(GuestShare share, Grant.Records records) implements Participant {
        @Override
        public UUID owner() {
            return Account.GUESTS;
        }

        @Override
        public NewComparison in(UUID comparison, Grant grant) {
            return NewComparison.withoutRecords(grant);
        }
    }
}
