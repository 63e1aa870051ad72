package org.blindstrand.node.disclosures;

import java.util.UUID;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Budget;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.WeeklyRate;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.storage.Revision;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Holds every budget: the limits on records, a grant's limit in bits, and its weekly rate. Enough results reconstruct a sequence,
 * and partners may pool theirs, so a record's bits count in whichever dataset and account. Charge an agreement only with its grant locked.
 */
@Component
public record Ledger(
        JdbcClient db,
        TransactionTemplate transaction,
        Entries entries,
        Arrivals arrivals,
        RecordLimits limits,
        CarryOver carryOver,
        Datasets datasets) {

    /** Throws a {@link Problem} for the dataset's owner if its limit forbids that many bits. */
    public void require(UUID owner, UUID dataset, long bits) {
        carryOver.complete(owner, dataset);
        RecordLimits.InForce inForce = limits.on(owner, dataset);
        if (inForce.lowest() == null) {
            // The sum reads each record of each earlier comparison, which is more every night.
            return;
        }
        var balance = new Balance(entries.about(owner, dataset), inForce);
        if (!balance.allows(bits)) {
            throw new Problem(
                    ErrorCode.DISCLOSURE_LIMIT,
                    "This comparison can reveal %d bits about the dataset. Earlier ones count %d, and its limit is %d."
                            .formatted(
                                    bits, balance.spentBits(), balance.limits().lowest()));
        }
    }

    /**
     * Enters a comparison before its first gate, or throws a {@link Problem}. A run that breaks off stays entered, since the other
     * lab may have had the result by then.
     *
     * @param grantBits what it can reveal about the proposer's records
     */
    public void charge(Grant grant, UUID comparison, Lab partner, Exposure exposure, long grantBits) {
        transaction.executeWithoutResult(_ -> {
            lock(exposure.datasetId());
            if (!new Budget(grant.limits().bits(), spent(grant)).allows(grantBits)) {
                throw Refusal.AGREEMENT_LIMIT.problem();
            }
            require(grant.owner(), exposure.datasetId(), exposure.bits());
            entries.add(grant, comparison, partner, exposure, grantBits);
        });
    }

    /** The holder counts a query's records against its week. Throws {@link WeeklyLimitException} if they are too many. */
    public void chargeQueried(Grant grant, UUID comparison, Block block) {
        int newcomers = rate(grant).newAmongQueried(block.records().cardinality(), arrivals.mostMet(grant, block));
        arrivals.addQueried(grant, newcomers, comparison, block);
    }

    /** The querier lets in as many of the offered records as its week allows. Returns how many of the first are now in. */
    public int chargeOffered(Grant grant, int offered) {
        WeeklyRate rate = rate(grant);
        int newcomers = rate.newAmongOffered(offered);
        if (newcomers > 0) {
            arrivals.addOffered(grant, newcomers);
        }
        return Math.min(offered, rate.known() + newcomers);
    }

    /** The querier cannot tell a record that it is to meet again from a new one, so the week counts it too. Returns how many it lets in. */
    public int chargeRepeated(Grant grant, int records) {
        int allowed = Math.min(records, rate(grant).left());
        if (allowed > 0) {
            arrivals.addRepeated(grant, allowed);
        }
        return allowed;
    }

    /** The records that a querier is shown as it joins count against no week. */
    public void exemptOffered(Grant grant, int records) {
        arrivals.addShownAtConsent(grant, records);
    }

    /** Takes back all that a comparison was charged. Only for one of which no gate ran. */
    public void refund(UUID comparison) {
        entries.remove(comparison);
        arrivals.remove(comparison);
    }

    public WeeklyRate rate(Grant grant) {
        return arrivals.rate(grant);
    }

    public long spent(Grant grant) {
        return entries.spent(grant.id());
    }

    /** The querier takes over the holder's count, by which the limit goes. */
    public void setSpent(Grant grant, long bits) {
        entries.setSpent(grant.id(), bits);
    }

    /** It refuses a dataset that is not the owner's. */
    Balance balance(UUID owner, UUID dataset) {
        carryOver.complete(owner, dataset);
        return new Balance(entries.about(owner, dataset), limits.on(owner, dataset));
    }

    void setLimit(UUID owner, UUID dataset, @Nullable Long bits, @Nullable String ifRevision) {
        transaction.executeWithoutResult(_ -> {
            lock(dataset);
            carryOver.complete(owner, dataset);
            Revision.require(ifRevision, limits.on(owner, dataset).revision(), "limit");
            limits.replace(owner, dataset, bits);
        });
    }

    /** Any two datasets may share a record, so changes to the ledger take turns across the whole node. */
    private void lock(UUID dataset) {
        db.sql("select pg_advisory_xact_lock(hashtext('disclosure ledger'))").query(_ -> {});
        // This keeps the dataset, and so its hashes, from being deleted under the change.
        datasets.preventDeletion(dataset);
    }
}
