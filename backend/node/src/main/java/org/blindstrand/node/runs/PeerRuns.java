package org.blindstrand.node.runs;

import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.Proposal;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Wire;
import org.springframework.stereotype.Component;

/** The proposer's answers to a partner that calls about a comparison which it has accepted. Any replica can give them. */
@Component
public record PeerRuns(
        Runs runs,
        Capacity capacity,
        UnitRunner unitRunner,
        Conclusion conclusion,
        Comparisons comparisons,
        Transitions transitions) {

    /** Garbles on the calling thread if there is a slot. */
    public void compute(Proposal proposal, int number, PeerConnection connection) throws IOException {
        UUID id = proposal.id();
        Run run = proposal.state() == ComparisonState.RUNNING ? runs.find(id).orElse(null) : null;
        if (run == null) {
            sayWhyItEnded(id, connection);
            return;
        }
        if (number < 0 || number >= run.units().size()) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        transitions.heardFromPartner(id);
        Optional<Capacity.Slot> slot = capacity.take(run, number);
        if (slot.isEmpty()) {
            Wire.write(connection, new Reply.Queued());
            return;
        }
        try (Capacity.Slot held = slot.get()) {
            Optional<Units.Claim> claim = unitRunner.claim(run, number);
            if (claim.isEmpty()) {
                sayWhyItEnded(id, connection);
            } else {
                Wire.write(connection, new Reply.Ok());
                unitRunner.run(run, claim.get(), held, connection);
            }
        }
    }

    public void enquire(Proposal proposal, PeerConnection connection) throws IOException {
        if (proposal.state() == ComparisonState.RUNNING || proposal.state() == ComparisonState.SUCCEEDED) {
            transitions.heardFromPartner(proposal.id());
            Wire.write(connection, new Reply.Queued());
        } else {
            sayWhyItEnded(proposal.id(), connection);
        }
    }

    public void conclude(Proposal proposal, PeerConnection connection) throws IOException {
        if (!conclusion.answer(proposal.id(), connection)) {
            sayWhyItEnded(proposal.id(), connection);
        }
    }

    public void end(Proposal proposal, Cause partners, PeerConnection connection) throws IOException {
        runs.stop(proposal.id(), Ending.fromPartner(partners));
        sayWhyItEnded(proposal.id(), connection);
    }

    private void sayWhyItEnded(UUID id, PeerConnection connection) throws IOException {
        Optional<Ending> ending = comparisons.ending(id);
        if (ending.isEmpty() && comparisons.findProposal(id).isEmpty()) {
            // It was deleted during this request, which is then answered as a later one would be.
            throw new RefusedException(Refusal.INVITATION_UNKNOWN);
        }
        Wire.write(connection, new Reply.Ended(ending.map(Ending::told).orElse(Cause.BROKEN)));
    }
}
