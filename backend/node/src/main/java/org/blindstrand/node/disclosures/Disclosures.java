package org.blindstrand.node.disclosures;

import java.util.List;
import java.util.UUID;
import org.blindstrand.node.api.DisclosureDto;
import org.blindstrand.node.api.DisclosureEntryDto;
import org.blindstrand.node.api.DisclosureLedgerDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.storage.Revision;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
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

    Disclosures(JdbcClient db, Entries entries, RecordLimits limits, CarryOver carryOver) {
        this.db = db;
        this.entries = entries;
        this.limits = limits;
        this.carryOver = carryOver;
    }

    /** What a further comparison would add. {@code bits} is what the plan reveals to the other lab. */
    public DisclosureDto preview(UUID owner, UUID dataset, long bits) {
        DisclosureLedgerDto ledger = ledger(owner, dataset);
        Long limit = ledger.getLimitBits();
        boolean allowed = limit == null || bits == 0 || ledger.getSpentBits() + bits <= limit;
        return new DisclosureDto(bits, ledger.getSpentBits(), allowed).limitBits(limit);
    }

    /** Throws a {@link Problem} for the dataset's owner if the limit forbids that many bits. */
    public void require(UUID owner, UUID dataset, long bits) {
        DisclosureDto disclosure = preview(owner, dataset, bits);
        if (!disclosure.getAllowed()) {
            throw new Problem(
                    ErrorCode.DISCLOSURE_LIMIT,
                    "This comparison can reveal %d bits about the dataset. Earlier ones count %d, and its limit is %d."
                            .formatted(bits, disclosure.getSpentBits(), disclosure.getLimitBits()));
        }
    }

    /**
     * Enters a comparison before its first gate, or throws as {@link #require} does. A run that breaks off stays entered,
     * since the other lab may have had the result by then.
     */
    @Transactional
    public void charge(UUID owner, UUID comparison, LabDto partner, Exposure exposure) {
        lock(exposure.datasetId());
        require(owner, exposure.datasetId(), exposure.bits());
        entries.add(owner, comparison, partner, exposure);
    }

    /** Takes an entry back. Only for a comparison of which no gate ran. */
    public void refund(UUID comparison) {
        entries.remove(comparison);
    }

    /** It refuses a dataset that is not the owner's. Other accounts' entries count, but are not shown. */
    DisclosureLedgerDto ledger(UUID owner, UUID dataset) {
        carryOver.complete(owner, dataset);
        List<Entries.Entry> all = entries.about(owner, dataset);
        List<DisclosureEntryDto> own = all.stream()
                .filter(Entries.Entry::isOwn)
                .map(Entries.Entry::details)
                .toList();
        long spent = all.stream().mapToLong(entry -> entry.details().getBits()).sum();
        RecordLimits.InForce inForce = limits.on(owner, dataset);
        return new DisclosureLedgerDto(spent, own)
                .otherAccountsBits(spent
                        - own.stream().mapToLong(DisclosureEntryDto::getBits).sum())
                .limitBits(inForce.lowest())
                .ownLimitBits(inForce.own())
                .otherAccountsLimitBits(inForce.otherAccounts())
                .defaultLimitBits(inForce.byDefault())
                .revision(inForce.revision());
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
        db.sql("select from datasets where id = ? for key share").param(dataset).query(_ -> {});
    }
}
