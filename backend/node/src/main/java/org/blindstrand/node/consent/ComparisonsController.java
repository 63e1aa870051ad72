package org.blindstrand.node.consent;

import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.ComparisonsApi;
import org.blindstrand.node.api.EstimateDto;
import org.blindstrand.node.api.EstimateRequestDto;
import org.blindstrand.node.api.HelperDto;
import org.blindstrand.node.api.ProposalDto;
import org.blindstrand.node.audit.ResultReads;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.LongPolls;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Limits;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record ComparisonsController(
        Proposer proposer,
        Planner planner,
        EstimateView estimates,
        Comparisons comparisons,
        ComparisonView view,
        Runs runs,
        ProposedTerms proposedTerms,
        HelperCheck helperCheck,
        Clock clock,
        LongPolls longPolls,
        ResultReads reads)
        implements ComparisonsApi {

    private static final int USUAL_VALIDITY_SECONDS = 7 * 24 * 60 * 60;

    @Override
    public ComparisonDto propose(ProposalDto body) {
        UUID owner = Account.caller().id();
        boolean shareNames = Objects.requireNonNullElse(body.getShareNames(), false);
        boolean forGuest = body.getHelper() != null;
        Selection selection = Json.convert(body.getSelection(), Selection.class);
        Terms terms = proposedTerms.of(
                owner,
                body.getTerms(),
                body.getDatasetId(),
                selection,
                forGuest ? ProposedTerms.Use.GUEST : ProposedTerms.Use.LAB);
        if (terms.isGuest(Role.PROPOSER) || terms.isGuest(Role.RESPONDER) != forGuest) {
            throw Problem.invalidRequest(
                    "A lab invites a guest by naming a `helper`, and `terms.guests` is then `responder`.");
        }
        if (forGuest && (shareNames || body.getResponderFingerprint() != null)) {
            throw Problem.invalidRequest("`shareNames` and `responderFingerprint` do not go with a `helper`.");
        }
        NameSharing names = NameSharing.of(shareNames, body.getShareLinkedNames(), terms);
        Proposer.Audience audience = audience(body);
        UUID id = proposer.propose(
                terms,
                audience,
                Acknowledged.of(body.getAcknowledge()),
                () -> new Participant.ForAccount(
                        owner,
                        planner.inspect(owner, body.getDatasetId(), selection, terms, Role.PROPOSER)
                                .with(audience.helper()
                                        .map(helper -> helperCheck.of(helper, terms))
                                        .orElse(List.of())),
                        names,
                        body.getLabel()));
        return view.get(owner, id);
    }

    @Override
    public EstimateDto estimate(EstimateRequestDto body) {
        UUID owner = Account.caller().id();
        Selection selection = Json.convert(body.getSelection(), Selection.class);
        boolean isStanding = Objects.requireNonNullElse(body.getStanding(), false);
        Integer count = body.getResponderRecords();
        Map<String, Object> asked = new HashMap<>(
                body.getTerms() == null ? Map.of() : body.getTerms().fields());
        if (count != null && body.getResponderLengths() != null) {
            throw Problem.invalidField("responderRecords", "Give this or `responderLengths`, not both.");
        } else if (count != null && !isStanding) {
            asked.putIfAbsent("maxRecords", Math.min(count, Limits.MAX_RESPONDER_RECORDS));
        }
        Terms terms = proposedTerms.of(
                owner,
                new JsonTree(asked),
                body.getDatasetId(),
                selection,
                isStanding ? ProposedTerms.Use.AGREEMENT : ProposedTerms.Use.LAB);
        List<Integer> theirs = Objects.requireNonNullElse(body.getResponderLengths(), List.of());
        if (theirs.stream().anyMatch(Objects::isNull) || (theirs.isEmpty() && body.getResponderLengths() != null)) {
            throw Problem.invalidField("responderLengths", "Must hold numbers only, and at least one.");
        }
        OwnRecords own = planner.inspect(owner, body.getDatasetId(), selection, terms, Role.PROPOSER);
        Fingerprint partner = NamedHelper.fingerprint("responderFingerprint", body.getResponderFingerprint());
        return estimates
                .estimate(
                        new Findings.Consent(owner, Role.PROPOSER, terms, own, theirs, isStanding),
                        own,
                        count,
                        partner == null ? null : partner.hex())
                .terms(ProposedTerms.asRequest(terms, body.getTerms()));
    }

    @Override
    public ComparisonDto getComparison(UUID id, @Nullable Integer wait) {
        longPolls.awaitEnd(Account.caller().id(), id, wait);
        ComparisonDto comparison = view.get(Account.caller().id(), id);
        if (comparison.getResult() != null) {
            reads.record(Account.caller().name(), id, "pairs");
        }
        return comparison;
    }

    @Override
    public ComparisonDto cancelComparison(UUID id) {
        UUID owner = Account.caller().id();
        if (!comparisons.state(owner, id).hasEnded()) {
            runs.stop(id, Ending.CANCELLED_HERE);
        }
        ComparisonDto comparison = view.get(owner, id);
        if (comparison.getState() != ComparisonStateDto.CANCELLED) {
            throw new Problem(
                    ErrorCode.ALREADY_ENDED, "The comparison has already ended as " + comparison.getState() + ".");
        }
        return comparison;
    }

    private Proposer.Audience audience(ProposalDto body) {
        HelperDto named = body.getHelper();
        NamedHelper helper = named == null
                ? null
                : NamedHelper.of("helper", named.getUrl(), named.getFingerprint(), named.getPageUrl());
        int seconds = Objects.requireNonNullElse(body.getExpiresInSeconds(), USUAL_VALIDITY_SECONDS);
        Fingerprint key = helper == null
                ? NamedHelper.fingerprint("responderFingerprint", body.getResponderFingerprint())
                : helper.fingerprint();
        return new Proposer.Audience(
                key == null ? new Grant.Bearer() : new Grant.Key(key.hex()),
                Optional.ofNullable(helper),
                clock.instant().plusSeconds(seconds).truncatedTo(ChronoUnit.MILLIS));
    }
}
