package org.blindstrand.node.comparisons;

import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.RecordDisclosureDto;
import org.blindstrand.node.api.RecordDisclosureListDto;
import org.blindstrand.node.api.RecordDisclosuresApi;
import org.blindstrand.node.disclosures.RecordEntries;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RecordDisclosuresController(RecordEntries entries, HttpServletResponse response)
        implements RecordDisclosuresApi {
    @Override
    public RecordDisclosureListDto listRecordDisclosures(
            UUID id, Integer index, Integer limit, @Nullable String cursor) {
        UUID owner = Account.caller().id();
        entries.require(owner, id, index);
        Paging paging = Paging.of(cursor, limit);
        List<RecordEntries.Entry> found = entries.about(owner, id, index, paging);
        return new RecordDisclosureListDto(paging.items(found).stream()
                        .map(entry -> new RecordDisclosureDto(
                                entry.comparisonId(),
                                new LabDto(entry.partnerName(), entry.partnerFingerprint()),
                                entry.at(),
                                entry.bits(),
                                entry.datasetId(),
                                entry.number()))
                        .toList())
                .next(paging.next(found, RecordEntries.Entry::at, RecordEntries.Entry::comparisonId));
    }

    @Override
    public String exportRecordDisclosures(UUID id, Integer index) {
        RecordDisclosureListDto all = listRecordDisclosures(id, index, Integer.MAX_VALUE - 1, null);
        return Tsv.download(response, "disclosures-" + id + "-" + index, out -> {
            out.write("time\tcomparison\tpartner\tbits\n");
            for (RecordDisclosureDto item : all.getItems()) {
                out.write(Tsv.row(
                                item.getAt(),
                                item.getComparisonId(),
                                item.getPartner().getName(),
                                item.getBits()) + "\n");
            }
        });
    }
}
