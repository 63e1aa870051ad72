package org.blindstrand.node.datasets;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.Reference;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.DatasetListDto;
import org.blindstrand.node.api.DatasetRecordDto;
import org.blindstrand.node.api.DatasetRecordListDto;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.FindingsView;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Describes and finds datasets, without reading their symbols. */
@Component
record DatasetView(JdbcClient db, Vault vault) {
    // A page ends early past this, since 200 datasets of 10,000 records would not fit in memory.
    private static final int MAX_RECORDS_ON_A_PAGE = 20_000;

    private record Row(
            UUID id,
            String name,
            String format,
            int count,
            SymbolStatistics profile,
            List<Finding> findings,
            OffsetDateTime createdAt) {}

    private record Match(UUID id, OffsetDateTime createdAt, int records) {}

    /** The most that one reply lists. */
    static final int MOST_RECORDS = 100_000;

    DatasetDto get(UUID owner, UUID id, int recordLimit) {
        return describe(owner, List.of(id), recordLimit).stream()
                .findFirst()
                .orElseThrow(() -> Problem.notFound("dataset"));
    }

    /** The datasets with the text in their own name or in a record's, in either case. */
    DatasetListDto search(UUID owner, String text, Paging asked, int recordLimit) {
        if (text.indexOf(0) >= 0) {
            return new DatasetListDto(
                    List.of()); // No name holds a NUL character, and PostgreSQL refuses a text with one.
        }
        List<Match> matches = db.sql("""
                        select id, created_at, least(record_count, ?) from datasets d
                        where owner_id = ? and (created_at, id) < (?, ?)
                          and (strpos(fold_case(name), fold_case(?)) > 0
                               or exists (select from records r where dataset_id = d.id and strpos(fold_case(r.name), fold_case(?)) > 0))
                        order by created_at desc, id desc limit ?""")
                .params(recordLimit, owner, asked.createdAt(), asked.id(), text, text, asked.rowsToFetch())
                .query((row, _) ->
                        new Match(row.getObject(1, UUID.class), row.getObject(2, OffsetDateTime.class), row.getInt(3)))
                .list();
        var page = new Paging(asked.createdAt(), asked.id(), Math.min(asked.limit(), howManyFit(matches)));
        return new DatasetListDto(describe(
                        owner, page.items(matches).stream().map(Match::id).toList(), recordLimit))
                .next(page.next(matches, Match::createdAt, Match::id));
    }

    /** The records from an index on that have the text in their name, in either case. */
    DatasetRecordListDto searchRecords(UUID owner, UUID id, String text, int from, int limit) {
        Row dataset = db.sql("select * from datasets where owner_id = ? and id = ?")
                .params(owner, id)
                .query((row, _) -> open(row))
                .optional()
                .orElseThrow(() -> Problem.notFound("dataset"));
        List<DatasetRecordDto> found = text.indexOf(0) >= 0
                ? List.of()
                : records(id, dataset.format(), dataset.profile(), text, from, limit + 1);
        return found.size() <= limit
                ? new DatasetRecordListDto(found)
                : new DatasetRecordListDto(found.subList(0, limit))
                        .next(found.getLast().getIndex());
    }

    private List<DatasetRecordDto> records(
            UUID id, String format, SymbolStatistics profile, String text, int from, int limit) {
        return db.sql("""
                        select number, name, length, sealed_facts from records
                        where dataset_id = ? and number >= ? and (? = '' or strpos(fold_case(name), fold_case(?)) > 0)
                        order by number limit ?""")
                .params(id, from, text, text, limit)
                .query((row, _) -> describeRecord(id, format, profile, row))
                .list();
    }

    private DatasetRecordDto describeRecord(UUID id, String format, SymbolStatistics profile, ResultSet row)
            throws SQLException {
        int number = row.getInt("number");
        byte[] sealed = row.getBytes("sealed_facts");
        SymbolStatistics.Variants variants = profile.variants();
        // Releases 1 and 2 stored the bytes of variants and profiles as their length.
        int length = sealed == null && variants != null ? variants.counts().get(number) : row.getInt("length");
        var record = new DatasetRecordDto(row.getString("name"), length).index(number);
        if (format.equals("vcf")) {
            return record;
        }
        RecordFacts facts = sealed == null
                ? new RecordFacts(profile.records().get(number), 1)
                : RecordFacts.open(vault, id, number, sealed);
        return record.ambiguous(facts.ambiguity().count())
                .longestAmbiguousRun(variants == null ? facts.ambiguity().longestRun() : null)
                .contigs(facts.contigs() > 1 ? facts.contigs() : null);
    }

    private static int howManyFit(List<Match> matches) {
        int records = 0;
        for (int i = 0; i < matches.size(); i++) {
            records += matches.get(i).records();
            if (records > MAX_RECORDS_ON_A_PAGE) {
                return Math.max(i, 1);
            }
        }
        return matches.size();
    }

    private List<DatasetDto> describe(UUID owner, List<UUID> ids, int recordLimit) {
        return db
                .sql("select * from datasets where owner_id = ? and id = any (?) order by created_at desc, id desc")
                .param(owner)
                .param(ids.toArray(UUID[]::new))
                .query((row, _) -> open(row))
                .list()
                .stream()
                .map(row -> describe(row, recordLimit))
                .toList();
    }

    private Row open(ResultSet row) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        return new Row(
                id,
                row.getString("name"),
                row.getString("format"),
                row.getInt("record_count"),
                SymbolStatistics.open(vault, id, row.getBytes("sealed_profile")),
                Columns.findings(row),
                row.getObject("created_at", OffsetDateTime.class));
    }

    private DatasetDto describe(Row row, int recordLimit) {
        UUID id = row.id();
        SymbolStatistics profile = row.profile();
        String format = row.format();
        boolean isAlleles = format.equals("alleles");
        List<DatasetRecordDto> records = records(id, format, profile, "", 0, recordLimit);
        records.forEach(record -> record.index(null));
        // The API's counts have 32 bits.
        Map<String, Integer> composition = new TreeMap<>();
        profile.composition()
                .forEach((symbol, count) -> composition.put(symbol, Math.clamp(count, 0, Integer.MAX_VALUE)));
        List<Finding> findings = row.findings();
        return new DatasetDto(id, row.name(), records, FindingsView.notices(findings), row.createdAt())
                .recordCount(row.count())
                .findings(FindingsView.data(findings))
                .format(DatasetDto.FormatEnum.fromValue(isAlleles ? "text" : format))
                .input(
                        isAlleles
                                ? "alleles"
                                : format.equals("vcf") && new AbsentSites(db, id).hasGenotypes() ? "genotypes" : null)
                .absent(format.equals("vcf") && new AbsentSites(db, id).areReference() ? "reference" : null)
                .reference(profile.declaredReference().map(Reference::name).orElse(null))
                .kind(DatasetDto.KindEnum.fromValue(profile.kind().code()))
                .composition(composition);
    }
}
