package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.blindstrand.engine.PlanSpec;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.comparisons.AcceptedComparison;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.GrantUses;
import org.blindstrand.node.comparisons.Proposal;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The proposer's answers to a node that brings an invitation back. */
@Component
public record InvitationRequests(
        Offering offering,
        Screening screening,
        Admission admission,
        Grants grants,
        Datasets datasets,
        Comparisons comparisons,
        GrantUses uses,
        Transitions transitions,
        EnvelopeExchange envelopes,
        Clock clock) {
    private static final Logger log = LoggerFactory.getLogger(InvitationRequests.class);

    public void answer(Grant grant, Request.Action action, PeerConnection connection) throws IOException {
        String caller = connection.peer().hex();
        switch (action) {
            case Request.Preview _ -> {
                requireOpenTo(grant, caller);
                Wire.write(connection, offering.ofInvitation(grant));
            }
            case Request.FetchPanel fetch -> {
                requireOpenTo(grant, caller);
                offering.sendPanel(grant, fetch.id(), connection);
            }
            case Request.Probe _ -> {
                requireOpen(grant);
                offering.answerProbe(grant, connection);
            }
            case Request.Decline decline -> {
                if (grant.hasExpired(clock.instant()) || !uses.decline(grant.id(), new Lab(decline.name(), caller))) {
                    throw whyClosed(grant);
                }
                Wire.write(connection, new Reply.Ok());
            }
            case Request.AcceptMany _ -> {
                requireOpenTo(grant, caller);
                Wire.write(connection, new Reply.Ok());
                answer(grant, Wire.readLarge(connection, Request.Accept.class), connection);
            }
            case Request.Accept accept -> {
                Optional<PlanSpec> standing = unbegun(grant, caller).flatMap(first -> first.planIfRepeated(accept));
                if (standing.isEmpty()) {
                    accept(grant, accept, connection);
                }
                Wire.write(
                        connection,
                        standing.filter(plan -> !plan.equals(accept.plan()))
                                .<Reply>map(Reply.AgreedBefore::new)
                                .orElseGet(Reply.Ok::new));
            }
            default -> throw new RefusedException(Refusal.INVITATION_FOR_COMPARISON);
        }
    }

    private void accept(Grant grant, Request.Accept accept, PeerConnection connection) throws IOException {
        requireOpen(grant);
        String caller = connection.peer().hex();
        try {
            screening.requireReady(grant.terms(), caller);
            if (!grants.allowPlanning(grant.id())) {
                throw new Problem(
                        ErrorCode.PARTNER_CANNOT_RUN,
                        "It has now been tried too often to be accepted. Withdraw it, and make a new one.");
            }
            lay(grant);
            Optional<Envelope> envelope = grant.terms().isGuest(Role.RESPONDER)
                    ? Optional.of(envelopes.asProposer(connection, grant, accept))
                    : Optional.empty();
            admission.admit(
                    screening.check(grant.id(), grant, grant.collection(), accept, caller),
                    new Admission.Invited(envelope));
        } catch (Problem problem) {
            // It may have expired meanwhile, or another answer may have won.
            requireOpen(grant);
            log.info(
                    "An acceptance of comparison {} was refused: {}",
                    grant.id(),
                    problem.code().code());
            transitions.addFinding(
                    grant.id(),
                    Finding.warning(
                            "answer-refused",
                            null,
                            "Your node refused an attempt to accept this invitation, and left it open. "
                                    + problem.text()));
            throw Invitations.toPartner(problem);
        }
    }

    /** The records were laid for the proposal, unless the rules have changed since. One that no longer fits must not begin a run. */
    private void lay(Grant grant) {
        if (grant.collection() instanceof Grant.Selected own) {
            Selection asked = Objects.requireNonNullElse(own.selection(), Selection.ALL);
            List<Integer> numbers = Objects.requireNonNullElseGet(
                    asked.records(),
                    () -> IntStream.range(0, own.lengths().size()).boxed().toList());
            try {
                datasets.lay(
                        grant.owner(),
                        own.dataset(),
                        new Selection(numbers, asked.from(), asked.to()),
                        grant.terms(),
                        true);
            } catch (Problem problem) {
                // Otherwise the partner would be told that its own records are at fault.
                throw problem.code() == ErrorCode.DATASET_UNFIT
                        ? new Problem(ErrorCode.PARTNER_CANNOT_RUN, problem.text())
                        : problem;
            }
        }
    }

    private void requireOpen(Grant grant) throws RefusedException {
        if (proposal(grant).state() != ComparisonState.INVITED || grant.hasExpired(clock.instant())) {
            throw whyClosed(grant);
        }
    }

    private void requireOpenTo(Grant grant, String caller) throws RefusedException {
        if (unbegun(grant, caller).isEmpty()) {
            requireOpen(grant);
        }
    }

    /** The caller's acceptance, while it may have missed the reply and so may ask again. A guest may not, as its envelope enters only once. */
    private Optional<AcceptedComparison> unbegun(Grant grant, String caller) {
        if (grant.hasExpired(clock.instant())
                || !comparisons.awaitsFirstUnit(grant.id())
                || grant.terms().isGuest(Role.RESPONDER)) {
            return Optional.empty();
        }
        return comparisons
                .findAccepted(grant.id())
                .filter(accepted -> accepted.partner().fingerprint().equals(caller));
    }

    private Proposal proposal(Grant grant) throws RefusedException {
        return comparisons.findProposal(grant.id()).orElseThrow(() -> new RefusedException(Refusal.INVITATION_UNKNOWN));
    }

    private RefusedException whyClosed(Grant grant) throws RefusedException {
        return new RefusedException(proposal(grant).whyClosed());
    }
}
