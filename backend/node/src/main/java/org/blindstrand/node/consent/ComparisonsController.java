package org.blindstrand.node.consent;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.ComparisonsApi;
import org.blindstrand.node.api.EstimateDto;
import org.blindstrand.node.api.EstimateRequestDto;
import org.blindstrand.node.api.ProposalDto;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.LongPolls;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ComparisonsController implements ComparisonsApi {

    private static final int MAX_WAIT_SECONDS = 300;
    private static final int MAX_WAITING = 256;

    private final LongPolls longPolls;

    private final Proposer proposer;
    private final Comparisons comparisons;
    private final Runs runs;
    private final Datasets datasets;

    ComparisonsController(Proposer proposer, Comparisons comparisons, Runs runs, Datasets datasets) {
        this.datasets = datasets;
        this.proposer = proposer;
        this.comparisons = comparisons;
        this.runs = runs;
        longPolls = new LongPolls(comparisons, MAX_WAITING, MAX_WAIT_SECONDS);
    }

    @Override
    public ComparisonDto propose(ProposalDto body) {
        UUID owner = Account.caller().id();
        boolean shareNames = Objects.requireNonNullElse(body.getShareNames(), false);
        boolean forGuest = body.getHelper() != null;
        Terms terms = terms(body.getTerms(), body.getDatasetId(), forGuest);
        if (terms.isGuest(Role.PROPOSER) || terms.isGuest(Role.RESPONDER) != forGuest) {
            throw Problem.invalidRequest(
                    "A lab invites a guest by naming a `helper`, and `terms.guests` is then `responder`.");
        }
        if (forGuest && (shareNames || body.getResponderFingerprint() != null)) {
            throw Problem.invalidRequest("`shareNames` and `responderFingerprint` do not go with a `helper`.");
        }
        UUID id = proposer.propose(owner, body.getDatasetId(), body.getSelection(), terms, shareNames, audience(body));
        return comparisons.get(owner, id);
    }

    @Override
    public EstimateDto estimate(EstimateRequestDto body) {
        return proposer.estimate(
                Account.caller().id(),
                body.getDatasetId(),
                body.getSelection(),
                terms(body.getTerms(), body.getDatasetId(), false),
                body.getResponderLengths());
    }

    @Override
    public ComparisonDto getComparison(UUID id, @Nullable Integer wait) {
        return longPolls.await(Account.caller().id(), id, Objects.requireNonNullElse(wait, 0));
    }

    @Override
    public ComparisonDto cancelComparison(UUID id) {
        UUID owner = Account.caller().id();
        runs.stop(comparisons.get(owner, id).getId(), Ending.CANCELLED_HERE);
        ComparisonDto comparison = comparisons.get(owner, id);
        if (comparison.getState() != ComparisonStateDto.CANCELLED) {
            throw new Problem(
                    ErrorCode.ALREADY_ENDED, "The comparison has already ended as `" + comparison.getState() + "`.");
        }
        return comparison;
    }

    /** Variants' positions mean nothing without their reference, so a public one goes into the terms unless they name one. */
    private Terms terms(@Nullable JsonTree tree, UUID datasetId, boolean forGuest) {
        Map<String, @Nullable Object> fields = new HashMap<>(tree == null ? Map.of() : tree.fields());
        if (forGuest) {
            fields.putIfAbsent("guests", "responder");
        }
        if ("shared-variants".equals(fields.get("metric")) && !fields.containsKey("reference")) {
            datasets.publicReference(Account.caller().id(), datasetId)
                    .ifPresent(reference -> fields.put("reference", reference));
        }
        try {
            return Terms.parse(fields);
        } catch (InvalidInputException e) {
            throw new Problem(ErrorCode.INVALID_TERMS, e);
        }
    }

    private static Proposer.Audience audience(ProposalDto body) {
        NamedHelper helper = body.getHelper() == null ? null : NamedHelper.of("helper", body.getHelper());
        Integer seconds = body.getExpiresInSeconds();
        return new Proposer.Audience(
                helper == null
                        ? NamedHelper.fingerprint("responderFingerprint", body.getResponderFingerprint())
                        : helper.fingerprint(),
                helper,
                seconds == null ? Proposer.USUAL_VALIDITY : Duration.ofSeconds(seconds));
    }
}
