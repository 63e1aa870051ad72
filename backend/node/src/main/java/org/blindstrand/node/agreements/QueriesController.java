package org.blindstrand.node.agreements;

import jakarta.servlet.http.HttpServletResponse;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.LinkListDto;
import org.blindstrand.node.api.QueriesApi;
import org.blindstrand.node.api.QueryDto;
import org.blindstrand.node.api.QueryListDto;
import org.blindstrand.node.api.QueryRequestDto;
import org.blindstrand.node.api.SingleQueryDto;
import org.blindstrand.node.audit.ResultReads;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.LongPolls;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Queries;
import org.blindstrand.node.queries.Query;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record QueriesController(
        Querier querier,
        Queries queries,
        QueryView view,
        LinksView links,
        Agreements agreements,
        AgreementUses uses,
        Runs runs,
        ComparisonView comparisons,
        LongPolls longPolls,

        ResultReads reads,
        HttpServletResponse response)
        implements QueriesApi {
    @Override
    public ComparisonDto queryAgreement(UUID id, SingleQueryDto body) {
        UUID owner = Account.caller().id();
        querier.requireJoined(owner, id);
        BitSet records = querier.records(owner, body.getDatasetId(), body.getRecords());
        return comparisons.get(owner, querier.queryAll(id, body.getDatasetId(), records, body.getLabel()));
    }

    @Override
    public QueryDto startQuery(QueryRequestDto body) {
        UUID owner = Account.caller().id();
        runs.requireOpen();
        Set<UUID> asked = new HashSet<>(body.getAgreementIds());
        asked.forEach(id -> querier.requireJoined(owner, id));
        UUID id = queries.add(
                new Query.Wish(
                        owner,
                        null,
                        body.getDatasetId(),
                        querier.records(owner, body.getDatasetId(), body.getRecords()),
                        Objects.requireNonNullElse(body.getOnlyNew(), true),
                        PlainText.optionalLabel(body.getLabel())),
                asked.stream().map(Query.Target::agreement).toList());
        return getQuery(id, null);
    }

    @Override
    public QueryListDto listQueries(
            Integer limit, @Nullable String cursor, @Nullable UUID agreementId, @Nullable UUID networkId) {
        Paging paging = Paging.of(cursor, limit);
        List<Query> found = queries.page(Account.caller().id(), agreementId, networkId, paging);
        return new QueryListDto(paging.items(found).stream().map(view::describe).toList())
                .next(paging.next(found, Query::createdAt, Query::id));
    }

    @Override
    public QueryDto getQuery(UUID id, @Nullable Integer wait) {
        Query query = queries.get(Account.caller().id(), id);
        longPolls.await(query.owner(), wait, _ -> true, () -> view.hasEnded(query));
        return view.describe(query);
    }

    @Override
    public QueryDto cancelQuery(UUID id, @Nullable UUID agreementId) {
        Query query = queries.get(Account.caller().id(), id);
        List<Query.Part> parts = queries.parts(id).stream()
                .filter(part ->
                        agreementId == null || agreementId.equals(part.target().agreement()))
                .toList();
        if (agreementId != null && parts.isEmpty()) {
            throw Problem.notFound("part");
        }
        for (Query.Part part : parts) {
            queries.setOutcome(id, part.id(), false, Ending.CANCELLED_HERE.code(), "This lab cancelled the query.");
            UUID agreement = part.target().agreement();
            if (agreement != null) {
                uses.ofPart(id, agreement).forEach(use -> runs.stop(use.comparison(), Ending.CANCELLED_HERE));
            }
        }
        return view.describe(query);
    }

    @Override
    public LinkListDto listLinks(
            @Nullable UUID agreementId,
            @Nullable UUID datasetId,
            @Nullable UUID queryId,
            Boolean onlyNew,
            @Nullable String cursor,
            @Nullable UUID networkId,
            Integer limit,
            Boolean newestFirst) {
        LinksView.Scope scope = scope(networkId, agreementId, datasetId, queryId, onlyNew);
        reads.recordLinks(Account.caller().name(), agreementId, "links");
        return newestFirst ? links.newestFirst(scope, limit, cursor) : links.oldestFirst(scope, limit, cursor);
    }

    @Override
    public String exportLinks(
            @Nullable UUID agreementId,
            @Nullable UUID datasetId,
            @Nullable UUID queryId,
            Boolean onlyNew,
            @Nullable UUID networkId) {
        LinksView.Scope scope = scope(networkId, agreementId, datasetId, queryId, onlyNew);
        reads.recordLinks(Account.caller().name(), agreementId, "links.tsv");
        return Tsv.download(response, "links", table -> links.write(scope, table));
    }

    private LinksView.Scope scope(
            @Nullable UUID network,
            @Nullable UUID agreement,
            @Nullable UUID dataset,
            @Nullable UUID query,
            boolean onlyNew) {
        UUID owner = Account.caller().id();
        return new LinksView.Scope(
                agreements.ownedBy(owner),
                agreement == null ? null : agreements.get(owner, agreement).id(),
                network,
                dataset,
                query == null ? null : queries.get(owner, query),
                onlyNew);
    }
}
