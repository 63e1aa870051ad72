package org.blindstrand.node.datasets;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.DatasetListDto;
import org.blindstrand.node.api.DatasetRecordDto;
import org.blindstrand.node.api.DatasetRecordListDto;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.FindingsView;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Describes and finds datasets, without reading their symbols. */
@Component
record DatasetView(JdbcClient db, Vault vault) {
    // A page ends early past this, since 200 datasets of 10,000 records would not fit in memory.
    private static final int MAX_RECORDS_ON_A_PAGE = 20_000;

    private static final int SEARCHED_AT_ONCE = 200;

    private record Row(
            StoredDataset stored,
            DatasetTexts texts,
            SymbolStatistics profile,
            @Nullable Integer retentionDays,
            OffsetDateTime createdAt) {}

    private record Match(UUID id, OffsetDateTime createdAt, int records) {}

    /** A dataset, and whether its name or its first page of names has the text. */
    private record Searched(Match match, int count, boolean hasText) {}

    /** The most that one reply lists. */
    static final int MOST_RECORDS = 100_000;

    DatasetDto get(UUID owner, UUID id, int recordLimit) {
        return describe(owner, List.of(id), recordLimit).stream()
                .findFirst()
                .orElseThrow(() -> Problem.notFound("dataset"));
    }

    /** The datasets with the text in their own name or in a record's, in either case. */
    DatasetListDto search(UUID owner, String text, Paging asked, int recordLimit) {
        Predicate<String> hasText = containing(text);
        List<Match> matches = new ArrayList<>();
        var after = new Match(asked.id(), asked.createdAt(), 0);
        List<Searched> next;
        do {
            next = searchNext(owner, text, after, text.isEmpty() ? asked.rowsToFetch() : SEARCHED_AT_ONCE, recordLimit);
            next.stream()
                    .filter(dataset -> dataset.hasText()
                            || new NamePages(db, vault, dataset.match().id())
                                    .between(NamePages.SIZE, dataset.count())
                                    .anyMatch(name -> hasText.test(name.getValue())))
                    .limit(asked.rowsToFetch() - matches.size())
                    .forEach(dataset -> matches.add(dataset.match()));
            after = next.isEmpty() ? after : next.getLast().match();
        } while (next.size() == SEARCHED_AT_ONCE && matches.size() < asked.rowsToFetch());
        var page = new Paging(asked.createdAt(), asked.id(), Math.min(asked.limit(), howManyFit(matches)));
        return new DatasetListDto(describe(
                        owner, page.items(matches).stream().map(Match::id).toList(), recordLimit))
                .next(page.next(matches, Match::createdAt, Match::id));
    }

    /** Names are encrypted, so the search is made here. One query serves many small datasets. */
    private List<Searched> searchNext(UUID owner, String text, Match after, int limit, int recordLimit) {
        Predicate<String> hasText = containing(text);
        return db.sql("""
                        select id, created_at, least(record_count - withdrawn_count, ?), record_count, sealed_texts, sealed_names
                        from datasets left join record_names on ? and dataset_id = id and page = 0
                        where owner_id = ? and (created_at, id) < (?, ?) order by created_at desc, id desc limit ?""")
                .params(recordLimit, !text.isEmpty(), owner, after.createdAt(), after.id(), limit)
                .query((row, _) -> {
                    UUID id = row.getObject(1, UUID.class);
                    return new Searched(
                            new Match(id, row.getObject(2, OffsetDateTime.class), row.getInt(3)),
                            row.getInt(4),
                            text.isEmpty()
                                    || hasText.test(DatasetTexts.open(vault, id, row.getBytes(5))
                                            .name())
                                    || new NamePages(db, vault, id)
                                            .open(0, row.getBytes(6)).stream()
                                                    .anyMatch(name -> hasText.test(name.getValue())));
                })
                .list();
    }

    /** Upper case does not depend on a letter's place in its word, as a lower-case Greek sigma does. */
    static Predicate<String> containing(String text) {
        String upper = text.toUpperCase(Locale.ROOT);
        return name -> upper.isEmpty() || name.toUpperCase(Locale.ROOT).contains(upper);
    }

    RecordLookup lookUp(UUID owner, UUID id, List<String> names) {
        return new RecordLookup(StoredDataset.of(db, vault, owner, id), names);
    }

    /** The records from an index on whose names are wanted. */
    DatasetRecordListDto searchRecords(UUID owner, UUID id, Predicate<String> isWanted, int from, int limit) {
        var dataset = StoredDataset.of(db, vault, owner, id);
        List<DatasetRecordDto> found = records(dataset, dataset.profile(), isWanted, from, limit + 1);
        return found.size() <= limit
                ? new DatasetRecordListDto(found)
                : new DatasetRecordListDto(found.subList(0, limit))
                        .next(found.getLast().getIndex());
    }

    private List<DatasetRecordDto> records(
            StoredDataset dataset, SymbolStatistics profile, Predicate<String> isWanted, int from, int limit) {
        List<DatasetRecordDto> records = new ArrayList<>();
        // A record that is withdrawn meanwhile must not make a page look like the last.
        for (int start = from; records.size() < limit; ) {
            Map<Integer, String> names = new HashMap<>();
            var numbers = new BitSet();
            int wanted = limit - records.size();
            dataset.names()
                    .between(start, dataset.count())
                    .filter(name -> isWanted.test(name.getValue()))
                    .limit(wanted)
                    .forEach(name -> {
                        names.put(name.getKey(), name.getValue());
                        numbers.set(name.getKey());
                    });
            dataset.forEachRow(
                    "id, added_at, length, sealed_facts",
                    numbers,
                    row -> records.add(
                            describeRecord(dataset, profile, Objects.requireNonNull(names.get(row.getInt(1))), row)));
            if (names.size() < wanted) {
                break;
            }
            start = numbers.length();
        }
        return records;
    }

    private DatasetRecordDto describeRecord(StoredDataset dataset, SymbolStatistics profile, String name, ResultSet row)
            throws SQLException {
        int number = row.getInt("number");
        byte[] sealed = row.getBytes("sealed_facts");
        SymbolStatistics.Variants variants = profile.variants();
        // Releases 1 and 2 stored the bytes of variants and profiles as their length.
        int length = sealed == null && variants != null ? variants.counts().get(number) : row.getInt("length");
        var record = new DatasetRecordDto(name, length)
                .index(number)
                .id(row.getObject("id", UUID.class))
                .addedAt(row.getObject("added_at", OffsetDateTime.class));
        if (dataset.format() == Format.VCF) {
            return record;
        }
        RecordFacts facts = sealed == null
                ? new RecordFacts(profile.records().get(number), 1)
                : RecordFacts.open(vault, dataset.id(), number, sealed);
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
                StoredDataset.of(db, vault, row),
                DatasetTexts.open(vault, id, row.getBytes("sealed_texts")),
                SymbolStatistics.open(vault, id, row.getBytes("sealed_profile")),
                row.getObject("retention_days", Integer.class),
                row.getObject("created_at", OffsetDateTime.class));
    }

    private DatasetDto describe(Row row, int recordLimit) {
        StoredDataset stored = row.stored();
        UUID id = stored.id();
        SymbolStatistics profile = row.profile();
        String format = stored.format().name().toLowerCase(Locale.ROOT);
        boolean isAlleles = format.equals("alleles");
        List<DatasetRecordDto> records = records(stored, profile, _ -> true, 0, recordLimit);
        records.forEach(
                record -> record.id(null).addedAt(null).index(stored.withdrawn() == 0 ? null : record.getIndex()));
        // The API's counts have 32 bits.
        Map<String, Integer> composition = new TreeMap<>();
        profile.composition()
                .forEach((symbol, count) -> composition.put(symbol, Math.clamp(count, 0, Integer.MAX_VALUE)));
        List<Finding> findings = row.texts().findings();
        return new DatasetDto(id, row.texts().name(), records, FindingsView.notices(findings), row.createdAt())
                .recordCount(stored.liveCount())
                .withdrawnCount(stored.withdrawn() == 0 ? null : stored.withdrawn())
                .retentionDays(row.retentionDays())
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
