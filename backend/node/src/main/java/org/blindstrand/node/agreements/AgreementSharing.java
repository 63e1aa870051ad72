package org.blindstrand.node.agreements;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.UUID;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.metadata.Metadata;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.ToldRecords;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.sharing.SharedFacts;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** The metadata that this lab shares under its agreements. Partners hear of a change at the next contact, which a querier makes soon. */
@Component
public record AgreementSharing(
        Agreements agreements,
        Grants grants,
        AgreementUses uses,
        AgreementChanges changes,
        ColumnChoices choices,
        ToldRecords told) {
    /** Call it in a transaction, with the network locked. Returns whether that is a change. */
    public boolean chooseIn(UUID network, List<String> columns) {
        boolean isChange = choices.set(network, columns);
        if (isChange) {
            agreements.in(network).forEach(agreement -> changes.tellHolder(agreement.grant()));
        }
        return isChange;
    }

    /** What the partner of that agreement would be told, by this lab's dataset and record. */
    public Map<UUID, SortedMap<Integer, SharedFacts.Facts>> toldUnder(UUID agreement, SharedFacts.Choice choice) {
        return told.of(grants.find(agreement).orElseThrow(), choice);
    }

    /** This lab's that take part. */
    List<UUID> datasets(Grant grant) {
        return grant.collection() instanceof Grant.Growing own ? List.of(own.dataset()) : uses.datasets(grant.id());
    }

    /** A partner can see the contact, so it follows from the columns' names and never from a value. */
    @EventListener
    void follow(Metadata.Changed changed) {
        for (UUID id : uses.agreementsOn(changed.dataset())) {
            if (changed.concerns(choices.of(id))) {
                grants.find(id).ifPresent(changes::tellHolder);
            }
        }
    }
}
