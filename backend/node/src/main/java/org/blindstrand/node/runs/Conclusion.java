package org.blindstrand.node.runs;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.AcceptedComparison;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.RunSettings;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RecordNames;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.receipts.InvalidReceiptException;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.ReceiptSigner;
import org.blindstrand.node.storage.Outages;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Once every unit has finished: puts the result together, and trades signatures and shared names with the partner. Each
 * side has its result by then, so a partner that fails here costs only the receipt.
 *
 * <p>The partner may be due no result, and may call again and again. So the result is read once to sign it and once to
 * store it, and never while the partner waits for an answer to something that it sent.
 */
@Component
record Conclusion(
        PeerDialer dialer,
        Runs runs,
        Units units,
        Comparisons comparisons,
        Transitions transitions,
        ReceiptSigner signer,
        RunSettings settings) {
    private static final Logger log = LoggerFactory.getLogger(Conclusion.class);

    private record Traded(List<Receipt.Signature> signatures, List<String> partnerNames) {}

    /** The responder's side. */
    Dispatcher.Next call(UUID id) {
        Run run = comparisons.isRunning(id) ? runs.find(id).orElse(null) : null;
        Receipt.Signature own = run == null ? null : signatureOf(run).orElse(null);
        if (run == null || own == null) {
            return Dispatcher.Next.STOP;
        }
        transitions.startSigning(id);
        Invitation invitation = run.comparison().invitation();
        Traded traded;
        try (PeerConnection connection = dialer.dial(
                invitation.address(), invitation.proposer(), run.comparison().suite())) {
            Wire.ask(connection, Request.of(invitation, new Request.Conclude()), Reply.Ok.class);
            traded = trade(run, own, connection);
        } catch (IOException e) {
            boolean mayMend = !(e instanceof InvalidReceiptException);
            if (mayMend
                    && units.timing(id).since().compareTo(settings.patience().dividedBy(2)) < 0) {
                return Dispatcher.Next.TRY_LATER;
            }
            storeUnsigned(run, e);
            return Dispatcher.Next.STOP;
        }
        storeSigned(run, traded);
        return Dispatcher.Next.STOP;
    }

    /** The proposer's side. Returns false, having sent nothing, if there is no result to sign. */
    boolean answer(UUID id, PeerConnection connection) {
        Run run = runs.find(id).orElse(null);
        Receipt.Signature own = run == null ? null : signatureOf(run).orElse(null);
        if (run == null || own == null) {
            return false;
        }
        transitions.startSigning(id);
        Traded traded;
        try (connection) {
            Wire.write(connection, new Reply.Ok());
            traded = trade(run, own, connection);
        } catch (IOException e) {
            storeUnsigned(run, e);
            return true;
        }
        storeSigned(run, traded);
        return true;
    }

    /** For a partner that has stayed away. */
    void giveUp(UUID id) {
        Run run = runs.find(id).orElse(null);
        Success success = run == null ? null : successOf(run).orElse(null);
        if (run == null || success == null) {
            runs.stop(id, Ending.CONNECTION_LOST);
        } else {
            store(run, success);
        }
    }

    /** From the units; or as it was stored, since a responder may have to call twice. */
    private Optional<Success> successOf(Run run) {
        try {
            Duration time = units.timing(run.id()).computing();
            return Optional.of(Success.of(
                    Party.outcome(run.pairing().plan(), run.role(), units.journal(run.id(), null, () -> false)),
                    run.pairing().plan().method(),
                    time));
        } catch (IOException unfinished) {
            return comparisons.success(run.id());
        }
    }

    /** Empty until every unit has finished. */
    private Optional<Receipt.Signature> signatureOf(Run run) {
        return comparisons
                .signature(run.id())
                .or(() -> successOf(run).flatMap(success -> {
                    transitions.keepSignature(
                            run.id(),
                            signer.sign(
                                    run.role(),
                                    run.comparison().facts(),
                                    run.comparison().suite(),
                                    success.result()));
                    return comparisons.signature(run.id());
                }));
    }

    private Traded trade(Run run, Receipt.Signature own, PeerConnection connection) throws IOException {
        AcceptedComparison comparison = run.comparison();
        Pairing pairing = run.pairing();
        List<Receipt.Signature> signatures = signer.trade(
                connection,
                own,
                pairing.terms().isDue(pairing.partnerRole()) && !pairing.terms().isGuest(pairing.partnerRole()));
        List<String> names;
        if (run.role() == Role.RESPONDER) {
            RecordNames.send(connection, comparison.sharedNames());
            names = RecordNames.receive(connection, pairing.proposerLengths().size());
        } else {
            names = RecordNames.receive(connection, pairing.responderLengths().size());
            RecordNames.send(connection, comparison.sharedNames());
        }
        return new Traded(signatures, names);
    }

    private void storeSigned(Run run, Traded traded) {
        Success success = comparisons.awaitsReceipt(run.id()) ? successOf(run).orElse(null) : null;
        if (success == null) {
            return;
        }
        try {
            Receipt receipt = signer.receipt(traded.signatures(), success.result());
            store(
                    run,
                    new Success(
                            success.result(), success.stats(), receipt, traded.partnerNames(), success.maskedResult()));
        } catch (InvalidReceiptException e) {
            storeUnsigned(run, e);
        }
    }

    private void storeUnsigned(Run run, IOException cause) {
        if (comparisons.isRunning(run.id())) {
            log.warn("Comparison {} has no receipt: {}", run.id(), cause.toString());
            successOf(run).ifPresent(success -> store(run, success));
        }
    }

    private void store(Run run, Success success) {
        long deadline = System.nanoTime() + settings.patience().toNanos();
        if (Outages.retry(() -> deadline - System.nanoTime() > 0, () -> transitions.succeed(run.id(), success))) {
            log.info("Comparison {} ended: succeeded", run.id());
        }
    }
}
