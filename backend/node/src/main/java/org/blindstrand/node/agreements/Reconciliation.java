package org.blindstrand.node.agreements;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BiPredicate;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Holdings;
import org.blindstrand.node.messages.Legend;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.LegendDigests;
import org.blindstrand.node.queries.Legends;
import org.blindstrand.node.runs.Runs;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Brings two labs' views of an agreement together. Progress is the set of comparisons that both hold as succeeded. A comparison's id is
 * random, and a restore rewinds a node's comparisons and records together, so the numbers and places in one that both hold are right on
 * both sides. One that only one side holds is dropped, and its pairs are pending again.
 */
@Component
record Reconciliation(
        Agreements agreements,
        AgreementUses uses,
        Legends legends,
        LegendDigests legendDigests,
        Comparisons comparisons,
        Units units,
        Runs runs,
        ThisLab lab,
        TransactionTemplate transaction) {
    private static final String DROPPED = "comparisons-dropped";

    /** What one side holds at one moment, by the holder's ids. */
    record Held(SortedMap<UUID, AgreementUses.Use> uses, Map<UUID, Holdings.Holding> holdings) {
        List<Holdings.Holding> list() {
            return List.copyOf(holdings.values());
        }

        /** Equal on both sides if there is nothing to mend. */
        String digest(Role role) {
            MessageDigest sha256 = Hashes.sha256();
            holdings.values().stream()
                    .filter(Holdings.Holding::succeeded)
                    .forEach(one -> sha256.update((one.id() + " "
                                    + (role == Role.PROPOSER
                                            ? one.own() + " " + one.partners()
                                            : one.partners() + " " + one.own())
                                    + "\n")
                            .getBytes(UTF_8)));
            return HexFormat.of().formatHex(sha256.digest());
        }
    }

    Held held(Agreement agreement) {
        List<AgreementUses.Use> all = uses.held(agreement.id());
        Map<UUID, LegendDigests.Digests> digests = legendDigests.digests(agreement.grant(), agreement.names(), all);
        var held = new Held(new TreeMap<>(), new TreeMap<>());
        for (AgreementUses.Use use : all) {
            LegendDigests.Digests known = digests.getOrDefault(use.comparison(), new LegendDigests.Digests("", ""));
            held.uses().put(use.sharedId(), use);
            held.holdings()
                    .put(
                            use.sharedId(),
                            new Holdings.Holding(
                                    use.sharedId(),
                                    digests.containsKey(use.comparison()),
                                    use.block().pairs(),
                                    known.own(),
                                    known.partners()));
        }
        return held;
    }

    /**
     * The querier's side. Comparisons may begin and end meanwhile, so each side drops only what had succeeded before the other made its
     * list. That is why the querier sends one before the holder's and one after it.
     *
     * @return false if the holder has yet to conclude a comparison that has succeeded here
     */
    boolean call(Agreement agreement, Held before, PeerConnection connection) throws IOException {
        Grant grant = agreement.grant();
        var request = new Request.Reconcile(
                lab.name(),
                before.digest(Role.RESPONDER),
                grant.stops().isPaused(),
                grant.expiresAt().toEpochMilli());
        var reply = Wire.ask(connection, Request.of(grant.invitation(), request), Reply.Reconciling.class);
        agreements.noteContact(agreement.id(), reply.paused(), reply.expiresAtMillis());
        if (reply.same()) {
            return true;
        }
        Holdings.send(connection, before.list());
        Map<UUID, Holdings.Holding> theirs = Holdings.receive(connection);
        long dropped = dropUnheld(before, theirs);
        Held now = held(agreement);
        note(agreement, dropped, onlyIn(theirs, now));
        Holdings.send(connection, now.list());
        sendLegends(agreement, now, theirs, connection);
        receiveLegends(agreement, now, theirs, connection);
        agreements.noteMended(agreement.id());
        Wire.expect(connection, Reply.Ok.class);
        return concludedOnlyIn(before.holdings(), theirs).isEmpty();
    }

    /** The holder's side. */
    void answer(Agreement agreement, Request.Reconcile request, boolean isPaused, PeerConnection connection)
            throws IOException {
        agreements.noteContact(agreement.id(), request.paused(), request.expiresAtMillis());
        Held first = held(agreement);
        boolean same = first.digest(Role.PROPOSER).equals(request.digest());
        Wire.write(
                connection,
                new Reply.Reconciling(
                        same, isPaused, agreement.grant().expiresAt().toEpochMilli()));
        if (same) {
            return;
        }
        Map<UUID, Holdings.Holding> earlier = Holdings.receive(connection);
        // A backup can hold a run half done, which the querier has finished and will not take up again.
        concludedOnlyIn(earlier, first.holdings()).stream()
                .filter(id -> comparisons.signature(id).isEmpty()
                        && !units.unfinished(id).isEmpty())
                .forEach(id -> runs.stop(id, Ending.CONNECTION_LOST));
        Held own = held(agreement);
        Holdings.send(connection, own.list());
        Map<UUID, Holdings.Holding> theirs = Holdings.receive(connection);
        note(agreement, dropUnheld(own, theirs), onlyIn(earlier, own));
        receiveLegends(agreement, own, theirs, connection);
        agreements.noteMended(agreement.id());
        sendLegends(agreement, own, theirs, connection);
        Wire.write(connection, new Reply.Ok());
    }

    /** Returns their pairs. */
    private long dropUnheld(Held own, Map<UUID, Holdings.Holding> theirs) {
        long pairs = 0;
        for (AgreementUses.Use use : own.uses().values()) {
            if (use.state() == ComparisonState.SUCCEEDED && !theirs.containsKey(use.sharedId()) && legends.drop(use)) {
                pairs += use.block().pairs();
            }
        }
        return pairs;
    }

    /** The pairs of the comparisons that have succeeded there, and that this lab does not hold. */
    private static long onlyIn(Map<UUID, Holdings.Holding> theirs, Held own) {
        return theirs.values().stream()
                .filter(one -> one.succeeded() && !own.uses().containsKey(one.id()))
                .mapToLong(Holdings.Holding::pairs)
                .sum();
    }

    /** Those that have succeeded on one side, and are running on the other. */
    private static List<UUID> concludedOnlyIn(Map<UUID, Holdings.Holding> one, Map<UUID, Holdings.Holding> other) {
        return other.values().stream()
                .filter(running -> !running.succeeded())
                .map(Holdings.Holding::id)
                .filter(id -> one.containsKey(id) && one.get(id).succeeded())
                .toList();
    }

    private void note(Agreement agreement, long lostThere, long lostHere) {
        if (lostThere + lostHere == 0) {
            return;
        }
        String who = lostThere == 0 ? "Your node" : lostHere == 0 ? "The partner's node" : "Each node";
        String text = String.format(
                Locale.ROOT,
                "%s no longer holds comparisons that the other had finished, as after a restore or a deletion. Their %,d pairs count as not compared, and their links are gone until a query has repeated them.",
                who,
                lostThere + lostHere);
        transaction.executeWithoutResult(_ -> {
            agreements.addToRepeat(agreement.id(), lostThere + lostHere);
            agreements.addFinding(agreement.id(), Finding.note(DROPPED, null, text));
            agreements.log(
                    agreement.grant(),
                    "reconciled",
                    lostThere + " pairs lost by the partner, and " + lostHere + " by this lab");
        });
    }

    private void sendLegends(
            Agreement agreement, Held own, Map<UUID, Holdings.Holding> theirs, PeerConnection connection)
            throws IOException {
        Grant grant = agreement.grant();
        for (AgreementUses.Use use :
                shared(own, theirs, (here, there) -> !here.own().equals(there.partners()))) {
            legendDigests.forgetOwnDigest(use);
            legends.toSend(grant, agreement.names(), use).send(connection, use.records(grant.role()));
        }
    }

    private void receiveLegends(
            Agreement agreement, Held own, Map<UUID, Holdings.Holding> theirs, PeerConnection connection)
            throws IOException {
        Grant grant = agreement.grant();
        for (AgreementUses.Use use :
                shared(own, theirs, (here, there) -> !here.partners().equals(there.own()))) {
            legends.replace(
                    grant,
                    use,
                    Legend.receive(connection, use.records(grant.role().other())));
        }
    }

    /** Those that have succeeded on both sides and differ so, in the same order on both. */
    private static List<AgreementUses.Use> shared(
            Held own, Map<UUID, Holdings.Holding> theirs, BiPredicate<Holdings.Holding, Holdings.Holding> differ) {
        return own.uses().values().stream()
                .filter(use -> {
                    Holdings.Holding here = own.holdings().get(use.sharedId());
                    Holdings.Holding there = theirs.get(use.sharedId());
                    return here != null
                            && there != null
                            && here.succeeded()
                            && there.succeeded()
                            && differ.test(here, there);
                })
                .toList();
    }
}
