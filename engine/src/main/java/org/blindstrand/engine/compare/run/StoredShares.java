package org.blindstrand.engine.compare.run;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.OpenedShares;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Lets a unit's answers out, a round at a time. Both parties store their shares and say so before either sends one. So
 * after a fault the same shares are sent again, and a round that may have been opened is never computed twice: a party
 * cannot put new inputs to the other by breaking off.
 */
public final class StoredShares {
    private static final byte[] STORED = {1};

    static final Cost ROUND_COST = Cost.exchanged(STORED.length);
    static final Cost RESUMING_COST = Cost.sent(Role.PROPOSER, Integer.BYTES + 1 + Sha256.BYTES);
    public static final Cost FINISHING_COST =
            Cost.exchanged(STORED.length).plus(Cost.sent(Role.RESPONDER, STORED.length));

    /** The shares and what they open to: as they are, as bytes for the journal, and as the journal seals them. */
    private static final int COPIES = 6;

    private final Role role;
    private final Link link;
    private final Journal journal;
    private final int unit;
    private final Checkpoint kept;
    private final long earlierBytes;

    public StoredShares(Run run, Journal journal, int unit, Checkpoint kept) {
        role = run.role();
        link = run.link();
        this.journal = journal;
        this.unit = unit;
        this.kept = kept;
        earlierBytes = kept.bytes;
    }

    /** For these outputs of so many pairs. Scores to choose the nearest from are never opened. */
    static Cost openingCost(Reveal reveal, List<Range> outputs, long pairs) {
        return reveal.what() == Revealed.NEAREST
                ? Cost.ofHeap(heapOf(outputs, pairs))
                : choicesCost(reveal, outputs, pairs);
    }

    static Cost choicesCost(Reveal reveal, List<Range> outputs, long pairs) {
        return OpenedShares.cost(reveal.recipients(), bytesOf(outputs, pairs))
                .plus(Cost.ofHeap(heapOf(outputs, pairs)));
    }

    /** Of one party's shares. */
    static long bytesOf(List<Range> outputs, long pairs) {
        return outputs.stream()
                .mapToLong(range -> PackedNumbers.bytesFor(range, pairs))
                .sum();
    }

    /** While they go to or from the journal. */
    static long heapOf(List<Range> outputs, long pairs) {
        return COPIES * bytesOf(outputs, pairs);
    }

    /**
     * Agrees on the rounds that stand. The proposer stores a round last, so they are the ones that it has.
     *
     * @return whether both parties have their {@link #result} already
     */
    boolean resume() throws IOException {
        if (role == Role.PROPOSER) {
            link.send(ByteBuffer.allocate(Integer.BYTES + 1)
                    .putInt(kept.rounds.size())
                    .put((byte) (kept.finished ? 1 : 0))
                    .array());
            link.send(digest());
            return kept.finished;
        }
        ByteBuffer state = ByteBuffer.wrap(link.receive(Integer.BYTES + 1));
        int standing = state.getInt();
        boolean finished = state.get() == 1;
        boolean hasLostResult = finished ? !kept.answered : kept.finished;
        if (standing < kept.settled || standing > kept.rounds.size() || hasLostResult) {
            throw new IOException("one side has lost shares that it had stored");
        }
        kept.rounds.subList(standing, kept.rounds.size()).clear();
        if (!MessageDigest.isEqual(digest(), link.receive(Sha256.BYTES))) {
            throw new IOException("the two sides' shares are from different runs");
        }
        if (standing > kept.settled) {
            settle();
        }
        return finished;
    }

    /** For a run that cannot be resumed. A cheat could otherwise break off whenever it was about to be caught. */
    void beginOnce() throws IOException {
        if (journal.read(unit).length > 0) {
            throw new IOException("under these terms a run that broke off is never begun again");
        }
        write(0);
    }

    boolean hasRound(int round) {
        return round < kept.rounds.size();
    }

    List<PackedNumbers> result() {
        return kept.result;
    }

    List<PackedNumbers> resultOf(int finishedUnit) throws IOException {
        return Checkpoint.readFinished(journal, finishedUnit).result;
    }

    /** Returns once both parties have stored their shares of the next round, which a run with that salt computed. */
    void commit(byte[] salt, List<PackedNumbers> shares) throws IOException {
        ByteBuffer name = ByteBuffer.wrap(salt);
        kept.rounds.add(new Checkpoint.Round(new UUID(name.getLong(), name.getLong()), shares));
        if (role == Role.PROPOSER) {
            awaitStored();
            settle();
            sayStored();
        } else {
            write(0);
            sayStored();
            awaitStored();
            settle();
        }
    }

    /** Opens a round of pairs' answers. Scores to choose the nearest from come back as the shares that they are. */
    List<PackedNumbers> openPairs(int round, Reveal reveal) throws IOException {
        return reveal.what() == Revealed.NEAREST ? kept.rounds.get(round).shares() : open(round, reveal);
    }

    /** A share goes only to a side that is due the answer. Another side gets nothing back. */
    List<PackedNumbers> open(int round, Reveal reveal) throws IOException {
        List<PackedNumbers> shares = kept.rounds.get(round).shares();
        List<PackedNumbers> opened = new ArrayList<>();
        for (Role sender : Role.values()) {
            if (sender == role && reveal.isDue(role.other())) {
                shares.forEach(share -> share.send(link));
                link.flush();
            } else if (sender != role && reveal.isDue(role)) {
                for (PackedNumbers share : shares) {
                    opened.add(share.open(link, reveal.isDue(role.other())));
                }
            }
        }
        return opened;
    }

    /**
     * A party drops its shares only once the other has stored its result. The proposer finishes first, so a unit that the responder has
     * finished is finished on both sides. The responder speaks last, so its reading ahead swallows nothing.
     */
    public void finish(List<PackedNumbers> result) throws IOException {
        kept.answered = true;
        kept.result = result;
        if (role == Role.RESPONDER) {
            write(0);
            sayStored();
        }
        awaitStored();
        kept.finished = true;
        kept.rounds.replaceAll(round -> new Checkpoint.Round(round.salt(), List.of()));
        write(role == Role.PROPOSER ? 2 * STORED.length : STORED.length);
        sayStored();
        if (role == Role.PROPOSER) {
            awaitStored();
        }
    }

    private void settle() throws IOException {
        kept.settled = kept.rounds.size();
        write(0);
    }

    private void write(int bytesToCome) throws IOException {
        kept.bytes = earlierBytes + link.bytes() + bytesToCome;
        kept.write(journal, unit);
    }

    private void sayStored() {
        link.send(STORED);
        link.flush();
    }

    private void awaitStored() throws IOException {
        if (!Arrays.equals(link.receive(STORED.length), STORED)) {
            throw new IOException("the other side is out of step");
        }
    }

    private byte[] digest() {
        Stream<UUID> salts = kept.rounds.stream().map(Checkpoint.Round::salt);
        return Sha256.of(
                "blindstrand rounds of unit " + unit,
                salts.map(salt -> salt.toString().getBytes(US_ASCII)).toArray(byte[][]::new));
    }
}
