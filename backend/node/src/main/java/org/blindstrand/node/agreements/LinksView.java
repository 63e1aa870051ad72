package org.blindstrand.node.agreements;

import java.io.PrintWriter;
import java.io.Writer;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.LinkDto;
import org.blindstrand.node.api.LinkListDto;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.queries.ClusterNames;
import org.blindstrand.node.queries.Link;
import org.blindstrand.node.queries.Links;
import org.blindstrand.node.queries.Query;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The links of all partners as one list, each with its cluster. */
@Component
record LinksView(Links links, SupersededLinks supersededLinks, ClusterNames clusterNames) {
    /**
     * What a caller asks for. A null keeps all.
     *
     * @param all the caller's agreements, newest first. The clusters are made of all their links, so that a new link shows which earlier ones it joins.
     * @param named the one that was asked for, whose links are shown even if a later agreement has taken its place
     */
    record Scope(
            List<Agreement> all,
            @Nullable UUID named,
            @Nullable UUID network,
            @Nullable UUID dataset,
            @Nullable Query query,
            boolean onlyNew) {}

    LinkListDto oldestFirst(Scope scope, int limit, @Nullable String cursor) {
        long skip = cursor == null ? 0 : place(cursor);
        List<LinkDto> items = list(scope, skip, limit + 1L);
        return items.size() <= limit
                ? new LinkListDto(items)
                : new LinkListDto(items.subList(0, limit)).next(Long.toString(skip + limit));
    }

    LinkListDto newestFirst(Scope scope, int limit, @Nullable String cursor) {
        long end = cursor == null ? links.count(shown(scope, superseded(scope))) : place(cursor);
        long skip = Math.max(0, end - limit);
        return new LinkListDto(list(scope, skip, end - skip).reversed()).next(skip == 0 ? null : Long.toString(skip));
    }

    /** In either order a cursor is a number of older links, so later links shift no page. */
    private static long place(String cursor) {
        if (!cursor.matches("[0-9]{1,12}")) {
            throw Paging.unknownCursor();
        }
        return Long.parseLong(cursor);
    }

    private List<LinkDto> list(Scope scope, long skip, long most) {
        Map<UUID, LabDto> partners = scope.all().stream()
                .collect(Collectors.toMap(Agreement::id, one -> Json.convert(one.partner(), LabDto.class)));
        List<LinkDto> items = new ArrayList<>();
        Function<Link, Optional<String>> names = clusterNames.in(scope.network(), scope.named(), scope.dataset());
        forEach(
                scope,
                skip,
                most,
                link -> items.add(new LinkDto()
                        .agreementId(link.agreementId())
                        .comparisonId(link.comparisonId())
                        .partner(Objects.requireNonNull(partners.get(link.agreementId())))
                        .datasetId(link.datasetId())
                        .record(link.record())
                        .recordName(link.recordName())
                        .partnerRecord(link.partnerRecord())
                        .partnerPseudonym(link.partnerPseudonym())
                        .partnerRecordName(link.partnerRecordName())
                        .value(link.value())
                        .sites(link.sites())
                        .cluster(link.cluster())
                        .clusterName(names.apply(link).orElse(null))
                        .isNew(link.isNew())
                        .foundAt(link.foundAt())));
        return items;
    }

    void write(Scope scope, Writer table) {
        Map<UUID, Agreement> agreements = scope.all().stream().collect(Collectors.toMap(Agreement::id, one -> one));
        var out = new PrintWriter(table);
        out.print("cluster\trecord\tpartner\tpartner_record\tvalue\tsites\tfound\tcomparison\n");
        forEach(scope, 0, Long.MAX_VALUE, link -> {
            Agreement agreement = Objects.requireNonNull(agreements.get(link.agreementId()));
            out.print(Tsv.row(
                            link.cluster(),
                            link.recordName(),
                            agreement.partner().name(),
                            Objects.requireNonNullElseGet(link.partnerRecordName(), () -> unnamed(agreement, link)),
                            link.value(),
                            link.sites(),
                            link.foundAt().toInstant().truncatedTo(ChronoUnit.SECONDS),
                            link.comparisonId())
                    + "\n");
        });
    }

    /** A querier has its holder's places. In a network a lab is on either side, so it goes by pseudonyms throughout. */
    private static String unnamed(Agreement agreement, Link link) {
        boolean hasPlaces = !agreement.isHeldHere() && agreement.network() == null;
        return "record "
                + (hasPlaces || link.partnerPseudonym() == null
                        ? String.valueOf(link.partnerRecord() + 1)
                        : link.partnerPseudonym());
    }

    private Set<Links.Source> superseded(Scope scope) {
        return supersededLinks.among(scope.all(), scope.named());
    }

    private static Links.Filter shown(Scope scope, Set<Links.Source> superseded) {
        Query query = scope.query();
        List<Grant> shown = scope.all().stream()
                .filter(one -> scope.named() == null || one.id().equals(scope.named()))
                .filter(one -> scope.network() == null || scope.network().equals(one.network()))
                .map(Agreement::grant)
                .toList();
        return new Links.Filter(
                shown,
                query == null ? superseded : Set.of(),
                scope.dataset(),
                query == null ? null : query.id(),
                scope.onlyNew());
    }

    private void forEach(Scope scope, long skip, long most, Consumer<Link> action) {
        Set<Links.Source> superseded = superseded(scope);
        Query query = scope.query();
        links.forEach(
                shown(scope, superseded),
                new Links.Filter(
                        scope.all().stream().map(Agreement::grant).toList(),
                        superseded,
                        query == null ? scope.dataset() : query.dataset(),
                        null,
                        false),
                skip,
                most,
                action);
    }
}
