package org.blindstrand.node.sharing;

import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.SharedRecordDto;
import org.blindstrand.node.api.SharingDto;
import org.blindstrand.node.api.SharingRecipientDto;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.metadata.Metadata;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Shows a lab what it tells others of its records. */
@Component
public record SharingView(Records records, Metadata metadata, HttpServletRequest request) {
    private static final int MOST_RECORDS = 100_000;

    /** What it is told is listed by this lab's dataset and record. */
    public record Recipient(String role, Lab lab, Map<UUID, SortedMap<Integer, SharedFacts.Facts>> told) {}

    /** The lab's choice, with what the request tries in its place. */
    public SharedFacts.Choice tried(SharedFacts.Choice chosen, @Nullable Boolean shareLinkedNames, Terms terms) {
        // Spring would split a single title at its commas.
        String[] columns = request.getParameterValues("shareColumns");
        return new SharedFacts.Choice(
                shareLinkedNames == null || (!shareLinkedNames && chosen.names() == NameSharing.ALL)
                        ? chosen.names()
                        : NameSharing.of(null, shareLinkedNames, terms),
                columns == null
                        ? chosen.columns()
                        : ColumnChoices.checked(
                                Stream.of(columns)
                                        .filter(column -> !column.isEmpty())
                                        .toList(),
                                terms));
    }

    /** The datasets are those of this lab that take part. */
    public SharingDto describe(
            SharedFacts.Choice choice, Collection<UUID> datasets, Stream<Recipient> recipients, int recordLimit) {
        if (recordLimit < 0 || recordLimit > MOST_RECORDS) {
            throw Problem.invalidField("recordLimit", "Must be from 0 to " + MOST_RECORDS + ".");
        }
        List<Metadata.Column> present = datasets.stream()
                .flatMap(dataset -> metadata.columns(dataset).stream())
                .toList();
        List<String> missing = choice.columns().stream()
                .filter(name ->
                        present.stream().noneMatch(column -> column.name().equalsIgnoreCase(name)))
                .toList();
        return new SharingDto(
                choice.columns(),
                missing,
                recipients.map(recipient -> describe(recipient, recordLimit)).toList());
    }

    private SharingRecipientDto describe(Recipient recipient, int recordLimit) {
        List<SharedRecordDto> listed = new ArrayList<>();
        recipient.told().forEach((dataset, told) -> {
            var numbers = new BitSet();
            told.keySet().stream().limit(recordLimit - listed.size()).forEach(numbers::set);
            Map<Integer, String> names = records.names(dataset, numbers);
            told.headMap(numbers.length())
                    .forEach((record, facts) -> listed.add(
                            new SharedRecordDto(dataset, record, names.getOrDefault(record, ""), facts.metadata())
                                    .name(facts.name().isEmpty() ? null : facts.name())));
        });
        return new SharingRecipientDto(
                recipient.role(),
                new LabDto(recipient.lab().name(), recipient.lab().fingerprint()),
                recipient.told().values().stream().mapToInt(Map::size).sum(),
                listed);
    }
}
