package org.blindstrand.node.comparisons;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Role;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.DisclosedPairDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.RecordDisclosureDto;
import org.blindstrand.node.audit.ResultReads;
import org.blindstrand.node.disclosures.Given;
import org.blindstrand.node.disclosures.RecordEntries;
import org.blindstrand.node.metadata.SentColumns;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What one comparison disclosed about one record: the ledger's entry, and what the comparison adds while it is stored. */
@Component
record RecordDisclosuresView(GivenToPartner partners, Results results, ResultReads reads, SentColumns sent) {
    static final String HEADER =
            "time\tcomparison\tpartner\tfingerprint\tstate\tmetric\trevealed\tbits\tname_sent\tcolumns_sent\tpairs"
                    + "\tpartner_record\tvalue\tsites\n";

    RecordDisclosureDto describe(String account, RecordEntries.Entry entry, int mostPairs) {
        Optional<GivenToPartner.Stored> stored = partners.of(entry.comparisonId());
        List<String> columns = sent.of(entry.comparisonId(), entry.position());
        var item = new RecordDisclosureDto(
                        entry.comparisonId(),
                        new LabDto(entry.partnerName(), entry.partnerFingerprint()),
                        entry.at(),
                        entry.bits(),
                        entry.datasetId(),
                        entry.number())
                .columnsSent(columns.isEmpty() ? null : columns)
                .isDeleted(stored.isEmpty());
        Given given = stored.map(GivenToPartner.Stored::given).orElse(entry.given());
        if (given == null) {
            return item;
        }
        Optional<List<DisclosedPairDto>> pairs = given.revealed().equals(Given.NOTHING)
                ? Optional.of(List.of())
                : stored.flatMap(comparison -> pairs(account, entry, comparison.role()));
        pairs.ifPresent(all ->
                item.pairCount(all.size()).pairs(all.stream().limit(mostPairs).toList()));
        return item.state(ComparisonStateDto.fromValue(given.state()))
                .agreementId(given.agreementId())
                .metric(given.metric())
                .revealed(given.revealed())
                .revealedSites(given.sites())
                .nameSent(isNameSent(given.names(), item.getPairCount()));
    }

    static void writeRows(RecordDisclosureDto item, Writer out) throws IOException {
        String comparison = Tsv.row(
                item.getAt().toInstant(),
                item.getComparisonId(),
                item.getPartner().getName(),
                item.getPartner().getFingerprint(),
                Objects.equals(item.getIsDeleted(), true) ? "deleted" : item.getState(),
                item.getMetric(),
                item.getRevealed(),
                item.getBits(),
                item.getNameSent(),
                String.join(", ", Objects.requireNonNullElse(item.getColumnsSent(), List.of())),
                item.getPairCount());
        List<DisclosedPairDto> pairs = Objects.requireNonNullElse(item.getPairs(), List.of());
        if (pairs.isEmpty()) {
            out.write(comparison + "\t\t\t\n");
        }
        for (DisclosedPairDto pair : pairs) {
            String partner =
                    Objects.requireNonNullElse(pair.getPartnerRecordName(), "record " + (pair.getPartnerRecord() + 1));
            out.write(comparison + "\t" + Tsv.row(partner, pair.getValue(), pair.getSites()) + "\n");
        }
    }

    static void writeRow(RecordReports.Report report, Writer out) throws IOException {
        out.write(Tsv.row(
                        report.at().toInstant(),
                        null,
                        report.coordinator().name(),
                        report.coordinator().fingerprint(),
                        "reported",
                        null,
                        "clusters",
                        null,
                        report.nameSent(),
                        String.join(", ", report.columnsSent()))
                + "\t\t\t\t\n");
    }

    /** Empty unless this lab has the result too. */
    private Optional<List<DisclosedPairDto>> pairs(String account, RecordEntries.Entry entry, Role role) {
        return results.of(entry.comparisonId()).map(result -> {
            reads.record(account, entry.comparisonId(), "a record's disclosures");
            List<String> names = partners.partnerNames(entry.comparisonId());
            boolean proposes = role == Role.PROPOSER;
            return result.links()
                    .filter(pair -> entry.position() == (proposes ? pair.proposer() : pair.responder()))
                    .map(pair -> describe(pair, proposes ? pair.responder() : pair.proposer(), names))
                    .toList();
        });
    }

    private static DisclosedPairDto describe(PairResult pair, int partnerRecord, List<String> names) {
        return new DisclosedPairDto(partnerRecord)
                .partnerRecordName(new ComparedRecords(null, List.of(), names).partnerName(partnerRecord))
                .value(pair.value())
                .sites(pair.sites());
    }

    private static @Nullable Boolean isNameSent(Given.Names names, @Nullable Integer links) {
        return switch (names) {
            case NONE -> false;
            case ALL -> true;
            case LINKED -> links == null ? null : links > 0;
            case PERHAPS -> null;
        };
    }
}
