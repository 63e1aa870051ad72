package org.blindstrand.node.agreements;

import java.io.PrintWriter;
import java.io.Writer;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.LinkDto;
import org.blindstrand.node.api.LinkListDto;
import org.blindstrand.node.comparisons.Clusters;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.queries.Link;
import org.blindstrand.node.queries.Links;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The links of all partners as one list, each with its cluster. */
@Component
record LinksView(Links links, Agreements agreements) {
    private static final int PAGE = 50_000;

    /** The clusters are made of all links of {@code context}, so that a new link shows which earlier ones it joins. */
    record Scope(Links.Filter shown, Links.Filter context) {}

    /** A cursor is the number of links before its page. */
    LinkListDto page(Scope scope, @Nullable String cursor) {
        if (cursor != null && !cursor.matches("[0-9]{1,12}")) {
            throw Paging.unknownCursor();
        }
        long skip = cursor == null ? 0 : Long.parseLong(cursor);
        List<LinkDto> items = new ArrayList<>();
        forEach(scope, skip, PAGE + 1, items::add);
        return items.size() <= PAGE
                ? new LinkListDto(items)
                : new LinkListDto(items.subList(0, PAGE)).next(Long.toString(skip + PAGE));
    }

    void write(Scope scope, Writer table) {
        var out = new PrintWriter(table);
        out.print("cluster\trecord\tpartner\tpartner_record\tvalue\tsites\tfound\tcomparison\n");
        forEach(
                scope,
                0,
                Long.MAX_VALUE,
                link -> out.print(Tsv.row(
                                link.getCluster(),
                                link.getRecordName(),
                                link.getPartner().getName(),
                                Objects.requireNonNullElse(
                                        link.getPartnerRecordName(), "record " + (link.getPartnerRecord() + 1)),
                                link.getValue(),
                                link.getSites(),
                                link.getFoundAt().toInstant().truncatedTo(ChronoUnit.SECONDS),
                                link.getComparisonId())
                        + "\n"));
    }

    private void forEach(Scope scope, long skip, long most, Consumer<LinkDto> action) {
        Map<Link.End, Integer> clusters = clusters(scope.context());
        Map<UUID, LabDto> partners = scope.shown().agreements().stream()
                .collect(Collectors.toMap(
                        Grant::id, grant -> Json.convert(agreements.of(grant).partner(), LabDto.class)));
        links.forEach(
                scope.shown(),
                skip,
                most,
                link -> action.accept(new LinkDto()
                        .agreementId(link.agreementId())
                        .comparisonId(link.comparisonId())
                        .partner(Objects.requireNonNull(partners.get(link.agreementId())))
                        .datasetId(link.datasetId())
                        .record(link.record())
                        .recordName(link.recordName())
                        .partnerRecord(link.partnerRecord())
                        .partnerRecordName(link.partnerRecordName())
                        .value(link.value())
                        .sites(link.sites())
                        .cluster(clusters.get(link.partners()))
                        .isNew(link.isNew())
                        .foundAt(link.foundAt())));
    }

    /** Even the nearest record may be far, so only a threshold joins records. */
    private Map<Link.End, Integer> clusters(Links.Filter context) {
        List<Grant> withThreshold = context.agreements().stream()
                .filter(agreement -> agreement.terms().hasThreshold())
                .toList();
        var clusters = new Clusters<Link.End>();
        links.forEach(
                new Links.Filter(withThreshold, context.dataset(), null, false),
                0,
                Long.MAX_VALUE,
                link -> clusters.link(link.own(), link.partners()));
        Map<Link.End, Integer> numbers = new HashMap<>();
        int number = 0;
        for (List<Link.End> cluster : clusters.list()) {
            number++;
            for (Link.End end : cluster) {
                numbers.put(end, number);
            }
        }
        return numbers;
    }
}
