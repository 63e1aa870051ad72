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
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.OpenedShares;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Lets a unit's answers out, a round at a time. Both parties store their shares and say so before either sends one. So
 * after a fault the same shares are sent again, and a round that may have been opened is never computed twice: a party
 * cannot put new inputs to the other by breaking off.
 */
public final class StoredShares {
    private static final byte[] STORED = {1};

    static final Cost ROUND_COST = Cost.exchanged(STORED.length);
    static final Cost RESUMING_COST = Cost.sent(Role.PROPOSER, Integer.BYTES + Sha256.BYTES);
    public static final Cost FINISHING_COST = Cost.exchanged(STORED.length);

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

    /** For the answers of so many pairs. Scores to choose the nearest from are never opened. */
    static Cost openingCost(Reveal reveal, long pairs) {
        return reveal.what() == Revealed.NEAREST ? Cost.NOTHING : choicesCost(reveal, pairs);
    }

    static Cost choicesCost(Reveal reveal, long pairs) {
        return OpenedShares.cost(reveal.recipients(), pairs * reveal.outputs().size() * Long.BYTES);
    }

    /** Agrees on the rounds that stand. The proposer stores a round last, so they are the ones that it has. */
    void resume() throws IOException {
        if (role == Role.PROPOSER) {
            link.send(ByteBuffer.allocate(Integer.BYTES)
                    .putInt(kept.rounds.size())
                    .array());
            link.send(digest());
            return;
        }
        int standing = ByteBuffer.wrap(link.receive(Integer.BYTES)).getInt();
        if (standing < kept.settled || standing > kept.rounds.size()) {
            throw new IOException("one side has lost shares that it had stored");
        }
        kept.rounds.subList(standing, kept.rounds.size()).clear();
        if (!MessageDigest.isEqual(digest(), link.receive(Sha256.BYTES))) {
            throw new IOException("the two sides' shares are from different runs");
        }
        if (standing > kept.settled) {
            settle();
        }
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

    /** The shares that another unit has left unopened. */
    List<Share> scoresOf(int finishedUnit) throws IOException {
        return Checkpoint.readFinished(journal, finishedUnit).rounds.getFirst().shares();
    }

    /** Returns once both parties have stored their shares of the next round. */
    void commit(ResumableBackEnd.SetUp setUp, List<Answer<Scalar>> answers) throws IOException {
        List<Share> shares = Answer.flatten(answers).stream()
                .map(answer -> new Share(answer.range(), answer.share(setUp.gates())))
                .toList();
        ByteBuffer salt = ByteBuffer.wrap(setUp.salt());
        kept.rounds.add(new Checkpoint.Round(new UUID(salt.getLong(), salt.getLong()), shares));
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

    /** Opens a round of pairs' answers, unless they are scores to choose the nearest from. */
    List<Answer<Long>> openPairs(int round, Reveal reveal) throws IOException {
        return reveal.what() == Revealed.NEAREST ? List.of() : open(round, reveal);
    }

    /** A share goes only to a side that is due the answer. Another side gets nothing back. */
    List<Answer<Long>> open(int round, Reveal reveal) throws IOException {
        List<Share> shares = kept.rounds.get(round).shares();
        long[] others = new long[shares.size()];
        for (Role sender : Role.values()) {
            if (sender == role && reveal.isDue(role.other())) {
                link.sendWords(shares.stream().mapToLong(Share::bits).toArray(), 0, shares.size());
                link.flush();
            } else if (sender != role && reveal.isDue(role)) {
                link.receiveWords(others, 0, others.length);
            }
        }
        List<Long> answers = new ArrayList<>();
        for (int i = 0; i < others.length && reveal.isDue(role); i++) {
            answers.add(shares.get(i).open(others[i], reveal.isDue(role.other())));
        }
        return Answer.unflatten(answers, reveal.outputs());
    }

    /**
     * The proposer stores first, so a unit that the responder has finished is finished on both sides. The responder speaks
     * last, so its reading ahead swallows nothing.
     */
    public void finish(List<Long> answers) throws IOException {
        kept.finished = true;
        kept.answers = answers;
        if (role == Role.PROPOSER) {
            write(2 * STORED.length);
            sayStored();
            awaitStored();
        } else {
            awaitStored();
            write(STORED.length);
            sayStored();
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
