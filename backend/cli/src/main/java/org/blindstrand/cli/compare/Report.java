package org.blindstrand.cli.compare;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.blindstrand.cli.client.Wording;
import org.blindstrand.cli.compare.InputFiles.Input;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Outcome;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.PairResultDto;
import org.blindstrand.node.api.ProgressDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.api.StatsDto;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.web.FindingsView;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;

/** A finished dry run, for people or in the API's own generated types. */
record Report(
        Terms terms,
        Input proposer,
        Input responder,
        List<Finding> findings,
        Plan plan,
        Outcome outcome,
        Duration time) {
    /** As a node's result is printed. A dry run knows both sides' names. */
    List<String> answer() {
        boolean asProposer = terms.isDue(Role.PROPOSER);
        return Wording.answer(toComparison()
                .recordNames((asProposer ? proposer : responder).names())
                .partnerRecordNames((asProposer ? responder : proposer).names()));
    }

    String cost(Plan betweenLabs) {
        return String.format(
                Locale.ROOT,
                "The two parties exchanged %,d bytes in %.2f s (%s). Two labs at %,d Mbit/s would exchange %s.%s",
                outcome.bytes(),
                time.toMillis() / 1e3,
                plan.method() == Method.GARBLING ? outcome.scheme() + " garbling" : plan.method(),
                betweenLabs.network().megabits(),
                Wording.traffic(ComparisonView.describe(terms, betweenLabs)),
                outcome.result().orElseThrow().isEmpty() ? " " + Wording.NO_LINK : "");
    }

    /** The comparison as a side that is due the result would see it. */
    ComparisonDto toComparison() {
        return new ComparisonDto(
                        UUID.randomUUID(),
                        terms.isDue(Role.PROPOSER) ? RoleDto.PROPOSER : RoleDto.RESPONDER,
                        ComparisonStateDto.SUCCEEDED,
                        new JsonTree(terms.toMap()),
                        new ProgressDto(outcome.bytes(), outcome.bytes()),
                        OffsetDateTime.now(ZoneOffset.UTC).minus(time))
                .proposerLengths(proposer.records().lengths())
                .responderLengths(responder.records().lengths())
                .plan(ComparisonView.describe(terms, plan))
                .result(new ResultDto(pairs()))
                .stats(Json.convert(Success.of(outcome, plan.method(), time).stats(), StatsDto.class))
                .findings(FindingsView.data(findings))
                .notices(FindingsView.notices(findings));
    }

    private List<PairResultDto> pairs() {
        return List.of(Json.convert(outcome.result().orElseThrow(), PairResultDto[].class));
    }
}
