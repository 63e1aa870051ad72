package org.blindstrand.node.disclosures;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.api.DisclosureDto;
import org.blindstrand.node.api.DisclosureEntryDto;
import org.blindstrand.node.api.DisclosureLedgerDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.datasets.Datasets;
import org.springframework.stereotype.Component;

/** A dataset's ledger as its owner sees it. */
@Component
public record DisclosuresView(Ledger ledger, Entries entries, Datasets datasets) {

    /** What a further comparison would add. {@code bits} is what its plan reveals to the other lab. */
    public DisclosureDto preview(UUID owner, UUID dataset, long bits) {
        Balance balance = ledger.balance(owner, dataset);
        return new DisclosureDto(bits, balance.spentBits(), balance.allows(bits))
                .limitBits(balance.limits().lowest());
    }

    /** Other accounts' entries count, but are not shown. */
    DisclosureLedgerDto ledger(UUID owner, UUID dataset) {
        Balance balance = ledger.balance(owner, dataset);
        RecordLimits.InForce limits = balance.limits();
        List<DisclosureEntryDto> own = balance.entries().stream()
                .filter(Entries.Entry::isOwn)
                .map(entry -> new DisclosureEntryDto(
                        entry.comparisonId(),
                        new LabDto(entry.partnerName(), entry.partnerFingerprint()),
                        entry.bits(),
                        entry.at()))
                .toList();
        // Of equally exposed records, the first is named.
        Optional<Map.Entry<Integer, Long>> most = entries.bitsByRecord(dataset).entrySet().stream()
                .filter(record -> record.getValue() > 0)
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparingInt(record -> -record.getKey()));
        return new DisclosureLedgerDto(balance.spentBits(), own)
                .mostExposedRecord(most.map(record -> datasets.recordName(owner, dataset, record.getKey()))
                        .orElse(null))
                .mostExposedBits(most.map(Map.Entry::getValue).orElse(null))
                .otherAccountsBits(balance.spentBits()
                        - own.stream().mapToLong(DisclosureEntryDto::getBits).sum())
                .limitBits(limits.lowest())
                .ownLimitBits(limits.own())
                .otherAccountsLimitBits(limits.otherAccounts())
                .defaultLimitBits(limits.byDefault())
                .revision(limits.revision());
    }
}
