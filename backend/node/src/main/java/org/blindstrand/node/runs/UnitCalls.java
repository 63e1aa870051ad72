package org.blindstrand.node.runs;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The responder's side of a unit: dials the proposer, and evaluates if both have a slot. */
@Component
record UnitCalls(ProposerClient calls, Runs runs, Comparisons comparisons, Capacity capacity, UnitRunner unitRunner) {
    private static final Logger log = LoggerFactory.getLogger(UnitCalls.class);

    Dispatcher.Next run(UUID id, int number, List<Integer> unfinished) {
        if (comparisons.isWaiting(id)) {
            // Timeouts finds out when the proposer is back. Calls from here would take slots from other comparisons.
            return Dispatcher.Next.PAUSE;
        }
        Run run = runs.find(id).orElse(null);
        if (run == null) {
            return Dispatcher.Next.STOP;
        }
        boolean ready = Collections.disjoint(
                Set.copyOf(unfinished), run.units().get(number).prerequisites());
        Optional<Capacity.Slot> slot = ready ? capacity.take(run, number) : Optional.empty();
        try {
            return slot.map(held -> call(run, number, held)).orElse(Dispatcher.Next.TRY_LATER);
        } finally {
            slot.ifPresent(Capacity.Slot::close);
        }
    }

    /** A comparison's only unit leaves its connection to the conclusion. Several dial anew, so that the proposer's replicas share them. */
    private Dispatcher.Next call(Run run, int number, Capacity.Slot slot) {
        Invitation invitation = run.comparison().invitation();
        try {
            return calls.use(
                    invitation,
                    calls.connect(invitation),
                    connection -> compute(run, number, slot, connection),
                    next -> next == Dispatcher.Next.GO_ON && run.units().size() == 1);
        } catch (IOException e) {
            // The next call may get through. Timeouts ends a comparison whose partner stays away.
            log.debug("The proposer of {} did not answer", run.id(), e);
            return Dispatcher.Next.TRY_LATER;
        }
    }

    private Dispatcher.Next compute(Run run, int number, Capacity.Slot slot, PeerConnection connection)
            throws IOException {
        Reply reply = Wire.ask(connection, run.comparison().request(new Request.Compute(number)), Reply.class);
        Optional<Units.Claim> claim = runs.applyReply(run.id(), reply) && reply instanceof Reply.Ok
                ? unitRunner.claim(run, number)
                : Optional.empty();
        if (claim.isEmpty()) {
            return Dispatcher.Next.TRY_LATER;
        } else if (unitRunner.run(run, claim.get(), slot, connection)) {
            return Dispatcher.Next.GO_ON;
        }
        return claim.get().attempt() > UnitRunner.QUICK_ATTEMPTS ? Dispatcher.Next.PAUSE : Dispatcher.Next.TRY_LATER;
    }
}
