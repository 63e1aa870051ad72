package org.blindstrand.node.runs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.ResultPages;
import org.blindstrand.node.comparisons.RunSettings;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Legend;
import org.blindstrand.node.messages.RecordNames;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.SharedColumns;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Legends;
import org.blindstrand.node.receipts.InvalidReceiptException;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.ReceiptSigner;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.storage.Outages;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Once every unit has finished: puts the result together, and trades signatures and shared names with the partner. Each
 * side has its result by then, so a partner that fails here costs only the receipt.
 *
 *
 */
@Component
record Conclusion(
        ProposerClient calls,
        Runs runs,
        Units units,
        Outcomes outcomes,
        ResultPages pages,

        Comparisons comparisons,
        Transitions transitions,
        ReceiptSigner signer,
        AgreementUses uses,
        Legends legends,
        SlowSteps slowSteps,
        RunSettings settings) {
    private static final Logger log = LoggerFactory.getLogger(Conclusion.class);

    /** It is well within the time for which a responder waits for a reply. */
    private static final Duration SIGNING_WHILE_CALLED = Duration.ofSeconds(30);

    /** What a lab tells the other of its records. Each list has an item for each record, or is empty. */
    private record Told(List<String> names, List<Long> pseudonyms, SharedColumns columns) {}

    private record Traded(List<Receipt.Signature> signatures, Told partners) {}

    /** The responder's side. */
    Dispatcher.Next call(UUID id) {
        Run run = comparisons.isRunning(id) ? runs.find(id).orElse(null) : null;
        Receipt.Signature own = run == null ? null : signatureOf(run).orElse(null);
        if (run == null || own == null) {
            return Dispatcher.Next.STOP;
        }
        Told told = toTell(run);
        transitions.startSigning(id);
        Invitation invitation = run.comparison().invitation();
        Traded traded;
        try (PeerConnection connection = calls.connect(invitation)) {
            traded = tradeAsResponder(run, own, told, connection);
        } catch (IOException e) {
            boolean mayMend = !(e instanceof InvalidReceiptException);
            // The two sign one after the other, and each may have to wait for its turn.
            Duration longest = settings.patience()
                    .dividedBy(2)
                    .plus(Outcomes.Step.SIGNING.timeFor(run.pairing()).multipliedBy(4));
            if (mayMend && units.timing(id).since().compareTo(longest) < 0) {
                return Dispatcher.Next.TRY_LATER;
            }
            storeUnsigned(run, e);
            return Dispatcher.Next.STOP;
        }
        storeSigned(run, traded);
        return Dispatcher.Next.STOP;
    }

    /** The proposer's side. Returns false, having sent nothing, if it has no signature yet. The responder then calls again. */
    boolean answer(UUID id, PeerConnection connection) {
        Run run = runs.find(id).orElse(null);
        if (run != null && comparisons.signature(id).isEmpty()) {
            slowSteps.await(id, SIGNING_WHILE_CALLED, () -> signatureOf(run));
        }
        Receipt.Signature own = comparisons.signature(id).orElse(null);
        if (run == null || own == null) {
            return false;
        }
        Told told = toTell(run);
        transitions.startSigning(id);
        Traded traded;
        try (connection) {
            traded = tradeAsProposer(run, own, told, connection);
        } catch (IOException e) {
            storeUnsigned(run, e);
            return true;
        }
        storeSigned(run, traded);
        return true;
    }

    /** For a partner that has stayed away. */
    void giveUp(UUID id) {
        slowSteps.await(id, Duration.ofMillis(200), () -> {
            Run run = runs.find(id).orElse(null);
            if (run == null || !store(run, success -> success)) {
                runs.stop(id, Ending.CONNECTION_LOST);
            }
        });
    }

    /** Empty until every unit has finished. */
    private Optional<Receipt.Signature> signatureOf(Run run) {
        return comparisons
                .signature(run.id())
                .or(() -> outcomes.use(
                                run,
                                Outcomes.Step.SIGNING,
                                success ->
                                        signer.sign(run.role(), run.comparison().facts(), success.result()))
                        .flatMap(own -> {
                            transitions.keepSignature(run.id(), own);
                            return comparisons.signature(run.id());
                        }));
    }

    /** Linked names are shared only with a partner that is due the links. */
    private List<String> namesToSend(Run run) {
        return comparisons
                .sharedNames(run.id())
                .flatMap(shared -> shared.sharing() == NameSharing.LINKED
                        ? outcomes.use(
                                run,
                                Outcomes.Step.SIGNING,
                                success -> shared.linkedIn(Objects.requireNonNull(success.result()), run.role()))
                        : Optional.of(shared.names()))
                .orElse(List.of());
    }

    /** Under an agreement, a linked record has a pseudonym and the chosen columns, if both labs are due the links. */
    private Told toTell(Run run) {
        List<String> names = namesToSend(run);
        return uses.find(run.id())
                .filter(_ -> Legends.areLinksShared(run.pairing().terms()))
                .map(use -> {
                    BitSet linked = outcomes.use(run, Outcomes.Step.SIGNING, success -> linked(run, success))
                            .orElseGet(BitSet::new);
                    return new Told(names, legends.pseudonyms(use, linked), legends.columnsToSend(use, linked));
                })
                .orElse(new Told(names, List.of(), SharedColumns.NONE));
    }

    private static BitSet linked(Run run, Success success) {
        var linked = new BitSet();
        Objects.requireNonNull(success.result())
                .links()
                .forEach(pair -> linked.set(run.role() == Role.PROPOSER ? pair.proposer() : pair.responder()));
        return linked;
    }

    private static void sendLinked(PeerConnection connection, Told own) throws IOException {
        var bytes = ByteBuffer.allocate(Long.BYTES * own.pseudonyms().size());
        own.pseudonyms().forEach(bytes::putLong);
        Wire.writeBytes(connection, bytes.array());
        if (!own.pseudonyms().isEmpty()) {
            own.columns().send(connection, own.pseudonyms().size());
        }
    }

    /** The partner sends pseudonyms and columns if this lab does. */
    private static Told receive(PeerConnection connection, int records, Told own) throws IOException {
        List<String> names = RecordNames.receive(connection, records);
        if (own.pseudonyms().isEmpty()) {
            return new Told(names, List.of(), SharedColumns.NONE);
        }
        var bytes = ByteBuffer.wrap(Wire.readBytes(connection, Long.BYTES * records));
        List<Long> pseudonyms = Stream.generate(bytes::getLong).limit(records).toList();
        return new Told(
                names, pseudonyms, SharedColumns.receive(connection, records, index -> pseudonyms.get(index) != 0));
    }

    /** It waits for no answer that it does not need. Only names are held back until the proposer has signed. */
    private Traded tradeAsResponder(Run run, Receipt.Signature own, Told told, PeerConnection connection)
            throws IOException {
        List<String> names = told.names();
        Wire.write(connection, run.comparison().request(new Request.Conclude()));
        signer.send(connection, own, isPartnerDue(run));
        if (names.isEmpty()) {
            RecordNames.send(connection, names);
        }
        Wire.expect(connection, Reply.Ok.class);
        List<Receipt.Signature> signatures = signer.check(own, signer.receive(connection), isPartnerDue(run));
        if (!names.isEmpty()) {
            RecordNames.send(connection, names);
        }
        sendLinked(connection, told);
        return new Traded(
                signatures, receive(connection, run.pairing().proposerLengths().size(), told));
    }

    private Traded tradeAsProposer(Run run, Receipt.Signature own, Told told, PeerConnection connection)
            throws IOException {
        Wire.write(connection, new Reply.Ok());
        Receipt.Signature theirs = signer.receive(connection);
        signer.send(connection, own, isPartnerDue(run));
        List<Receipt.Signature> signatures = signer.check(own, theirs, isPartnerDue(run));
        Told partners = receive(connection, run.pairing().responderLengths().size(), told);
        RecordNames.send(connection, told.names());
        sendLinked(connection, told);
        return new Traded(signatures, partners);
    }

    private static boolean isPartnerDue(Run run) {
        Pairing pairing = run.pairing();
        return pairing.terms().isDue(pairing.partnerRole()) && !pairing.terms().isGuest(pairing.partnerRole());
    }

    private void storeSigned(Run run, Traded traded) {
        if (comparisons.awaitsReceipt(run.id())) {
            uses.find(run.id())
                    .ifPresent(use -> legends.keepFirst(
                            use,
                            Legend.of(
                                            traded.partners().names(),
                                            traded.partners().pseudonyms())
                                    .with(traded.partners().columns())));

            store(run, success -> signed(run, success, traded));
        }
    }

    private Success signed(Run run, Success success, Traded traded) {
        try {
            Receipt receipt = signer.receipt(traded.signatures(), success.result());
            return new Success(
                    success.result(),
                    success.stats(),
                    receipt,
                    traded.partners().names(),
                    success.maskedResult());
        } catch (InvalidReceiptException e) {
            if (comparisons.isRunning(run.id())) {
                warnOfNoReceipt(run, e);
            }
            return success;
        }
    }

    private void storeUnsigned(Run run, IOException cause) {
        if (comparisons.isRunning(run.id())) {
            warnOfNoReceipt(run, cause);
            store(run, success -> success);
        }
    }

    private static void warnOfNoReceipt(Run run, IOException cause) {
        log.warn("Comparison {} has no receipt: {}", run.id(), cause.toString());
    }

    /** Returns false if a unit has not finished. The partner can see the state change, so the pages are written before it. */
    private boolean store(Run run, UnaryOperator<Success> complete) {
        long deadline = System.nanoTime() + settings.patience().toNanos();
        BooleanSupplier stillWanted = () -> deadline - System.nanoTime() > 0;
        boolean isPaged = run.pairing().isPaged();
        Optional<Success> ready = outcomes.use(run, Outcomes.Step.STORING, found -> {
            Success success = complete.apply(found);
            Result result = success.result();
            return isPaged && result != null
                    ? success.withResult(Outages.retry(stillWanted, () -> pages.write(run.id(), result)))
                    : success;
        });
        if (ready.isPresent()
                && Outages.retry(stillWanted, () -> transitions.succeed(run.id(), ready.get(), isPaged))) {
            log.info("Comparison {} ended: succeeded", run.id());
        }
        return ready.isPresent();
    }
}
