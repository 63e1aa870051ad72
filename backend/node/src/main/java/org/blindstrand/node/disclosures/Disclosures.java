package org.blindstrand.node.disclosures;

import java.util.UUID;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.storage.Revision;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * The ledger of what results can have revealed about each record, in whichever dataset and account. Enough results
 * reconstruct a sequence, and partners may pool theirs, so one sum counts them all.
 */
@Component
public class Disclosures {
    private final JdbcClient db;
    private final Entries entries;
    private final RecordLimits limits;
    private final CarryOver carryOver;
    private final Datasets datasets;
    private final ApplicationEventPublisher events;

    /** Published in the transaction that takes an entry back. */
    public record Refunded(UUID comparison) {}

    Disclosures(
            JdbcClient db,
            Entries entries,
            RecordLimits limits,
            CarryOver carryOver,
            Datasets datasets,
            ApplicationEventPublisher events) {
        this.events = events;
        this.db = db;
        this.entries = entries;
        this.limits = limits;
        this.carryOver = carryOver;
        this.datasets = datasets;
    }

    /** Throws a {@link Problem} for the dataset's owner if the limit forbids that many bits. */
    public void require(UUID owner, UUID dataset, long bits) {
        Balance balance = balance(owner, dataset);
        if (!balance.allows(bits)) {
            throw new Problem(
                    ErrorCode.DISCLOSURE_LIMIT,
                    "This comparison can reveal %d bits about the dataset. Earlier ones count %d, and its limit is %d."
                            .formatted(
                                    bits, balance.spentBits(), balance.limits().lowest()));
        }
    }

    /**
     * Enters a comparison before its first gate, or throws as {@link #require} does. A run that breaks off stays entered,
     * since the other lab may have had the result by then.
     */
    @Transactional
    public void charge(UUID owner, UUID comparison, Lab partner, Exposure exposure) {
        lock(exposure.datasetId());
        require(owner, exposure.datasetId(), exposure.bits());
        entries.add(owner, comparison, partner, exposure);
    }

    /** Takes an entry back. Only for a comparison of which no gate ran. */
    public void refund(UUID comparison) {
        entries.remove(comparison);
        events.publishEvent(new Refunded(comparison));
    }

    /** It refuses a dataset that is not the owner's. */
    Balance balance(UUID owner, UUID dataset) {
        carryOver.complete(owner, dataset);
        return new Balance(entries.about(owner, dataset), limits.on(owner, dataset));
    }

    @Transactional
    void setLimit(UUID owner, UUID dataset, @Nullable Long bits, @Nullable String ifRevision) {
        lock(dataset);
        carryOver.complete(owner, dataset);
        Revision.require(ifRevision, limits.on(owner, dataset).revision(), "limit");
        limits.replace(owner, dataset, bits);
    }

    /** Any two datasets may share a record, so changes to the ledger take turns across the whole node. */
    private void lock(UUID dataset) {
        db.sql("select pg_advisory_xact_lock(hashtext('disclosure ledger'))").query(_ -> {});
        // This keeps the dataset, and so its hashes, from being deleted under the change.
        datasets.preventDeletion(dataset);
    }
}
