package org.blindstrand.node.agreements;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.api.FailureDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.QueryDto;
import org.blindstrand.node.api.QueryPartDto;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Queries;
import org.blindstrand.node.queries.Query;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.FindingsView;
import org.blindstrand.node.web.Json;
import org.springframework.stereotype.Component;

/** A query as its owner sees it. */
@Component
public record QueryView(Queries queries, Agreements agreements, AgreementUses uses, Comparisons comparisons) {
    /** The findings that say why a part could not cover all of its pairs. */
    private static final Set<String> GAPS = Set.of(Waiting.CODE, Verdicts.LEFT_OUT, Verdicts.INCOMPLETE);

    private enum State implements Coded {
        WAITING,
        RUNNING,
        FAILED,
        PARTIAL,
        SUCCEEDED
    }

    public QueryDto describe(Query query) {
        // The parts are read before their comparisons, so a part that no longer waits has them all.
        List<QueryPartDto> parts = queries.parts(query.id()).stream()
                .map(part -> describe(query, part))
                .toList();
        State least = parts.stream()
                .map(part -> Coded.parse(State.class, part.getState()))
                .min(Comparator.naturalOrder())
                .orElse(State.SUCCEEDED);
        return new QueryDto()
                .id(query.id())
                .datasetId(query.dataset())
                .networkId(query.network())
                .label(query.label())
                .state((least == State.WAITING ? State.RUNNING : least).code())
                .onlyNew(query.onlyNew())
                .parts(parts)
                .createdAt(query.createdAt());
    }

    boolean hasEnded(Query query) {
        return !describe(query).getState().equals(State.RUNNING.code());
    }

    /** In a network it is usual that some member is not ready. Its pairs are left for a later sync, and nothing has failed. */
    private static State stateAfter(Query query, String error) {
        boolean isLeftForLater = switch (error) {
            case "member-not-joined", "member-not-consented", "member-left", "consent-needed", "agreement-paused" ->
                true;
            default -> false;
        };
        return isLeftForLater && query.network() != null ? State.PARTIAL : State.FAILED;
    }

    /**
     * A querier takes a comparison back if another of its queries has just taken the same pairs. That fails no part of the holder's,
     * which hears from the querier if pairs are left undone.
     */
    private boolean isTakenBack(Query query, AgreementUses.Use use) {
        return use.state().hasEnded()
                && use.state() != ComparisonState.SUCCEEDED
                && comparisons.ending(use.comparison()).equals(Optional.of(Ending.CANCELLED_BY_PARTNER))
                && agreements.get(query.owner(), use.agreement()).isHeldHere();
    }

    private QueryPartDto describe(Query query, Query.Part part) {
        UUID agreement = part.target().agreement();
        Lab partner = Objects.requireNonNullElseGet(
                part.target().member(),
                () -> agreements
                        .get(query.owner(), Objects.requireNonNull(agreement))
                        .partner());
        List<AgreementUses.Use> begun = agreement == null
                ? List.of()
                : uses.ofPart(query.id(), agreement).stream()
                        .filter(use -> !isTakenBack(query, use))
                        .toList();
        FailureDto error = part.errorCode() != null && part.errorDetail() != null
                ? new FailureDto(part.errorCode(), part.errorDetail())
                : begun.stream()
                        .filter(use -> use.state().hasEnded())
                        .flatMap(use -> comparisons.ending(use.comparison()).stream())
                        .map(ending -> new FailureDto(ending.code(), ending.detail()))
                        .findFirst()
                        .orElse(null);
        List<Finding> findings = new ArrayList<>(part.findings());
        if (part.repeatedPairs() > 0) {
            findings.addFirst(Finding.note(
                    "repeated",
                    null,
                    String.format(
                            Locale.ROOT,
                            "Only one of the two nodes still held the comparisons of %,d pairs, as after a restore or a deletion. Those whose records are still there are compared again, and count against the limits again.",
                            part.repeatedPairs())));
        }
        boolean isHeldBack = findings.stream().anyMatch(finding -> GAPS.contains(finding.code()));
        State unlessFailed = isHeldBack ? State.PARTIAL : State.SUCCEEDED;
        State ended = error == null ? unlessFailed : stateAfter(query, error.getCode());
        State unlessWaiting = begun.stream().allMatch(use -> use.state().hasEnded()) ? ended : State.RUNNING;
        return new QueryPartDto()
                .agreementId(agreement)
                .partner(Json.convert(partner, LabDto.class))
                .state((part.isWaiting() ? State.WAITING : unlessWaiting).code())
                .comparisonIds(begun.stream().map(AgreementUses.Use::comparison).toList())
                .pairs(begun.stream().mapToLong(use -> use.block().pairs()).sum())
                .error(error)
                .findings(FindingsView.data(findings))
                .notices(FindingsView.notices(findings));
    }
}
