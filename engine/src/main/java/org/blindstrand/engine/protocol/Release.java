package org.blindstrand.engine.protocol;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.channel.Link;
import org.blindstrand.engine.circuit.Scalar;
import org.blindstrand.engine.crypto.Sha256;
import org.blindstrand.engine.gates.SemiHonestGates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.terms.Reveal;

/**
 * Lets a unit's answers out, a round at a time. Both parties store their shares and say so before either sends one. So
 * after a fault the same shares are sent again, and a round that may have been opened is never computed twice: a party
 * cannot put new inputs to the other by breaking off.
 */
final class Release {
    private static final byte[] STORED = {1};
    private static final int DIGEST_BYTES = 32;

    static final int ROUND_BYTES = 2 * STORED.length;
    static final int RESUMING_BYTES = Integer.BYTES + DIGEST_BYTES;
    static final int FINISHING_BYTES = 2 * STORED.length;

    private final Side side;
    private final Link link;
    private final Journal journal;
    private final int unit;
    private final Checkpoint kept;
    private final long earlierBytes;

    Release(Suite suite, Side side, Link link, Journal journal, int unit) throws IOException {
        this.side = side;
        this.link = link;
        this.journal = journal;
        this.unit = unit;
        kept = Checkpoint.read(journal, unit);
        if (kept.suite != 0 && kept.suite != suite.number()) {
            throw new IOException("the unit was begun in another suite");
        }
        kept.suite = suite.number();
        earlierBytes = kept.bytes;
    }

    /** For one number. */
    static long openingBytes(Reveal reveal) {
        return Arrays.stream(Side.values()).filter(reveal::isDue).count() * Long.BYTES;
    }

    long earlierBytes() {
        return earlierBytes;
    }

    /** Agrees on the rounds that stand. The garbler stores a round last, so they are the ones that it has. */
    void resume() throws IOException {
        if (side == Side.GARBLER) {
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
        if (!MessageDigest.isEqual(digest(), link.receive(DIGEST_BYTES))) {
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

    Optional<List<Share>> stored(int round) {
        return round < kept.rounds.size() ? Optional.of(kept.rounds.get(round).shares()) : Optional.empty();
    }

    /** Returns once both parties have stored their shares of the next round. */
    List<Share> commit(SemiHonestGates gates, List<Scalar> answers) throws IOException {
        List<Share> shares = answers.stream()
                .map(answer -> new Share(answer.range(), answer.share(gates)))
                .toList();
        ByteBuffer salt = ByteBuffer.wrap(gates.salt());
        kept.rounds.add(new Checkpoint.Round(new UUID(salt.getLong(), salt.getLong()), shares));
        if (side == Side.GARBLER) {
            awaitStored();
            settle();
            sayStored();
        } else {
            write(0);
            sayStored();
            awaitStored();
            settle();
        }
        return shares;
    }

    /** A share goes only to a side that is due the answer. Another side gets nothing back. */
    List<Long> open(List<Share> shares, Reveal reveal) throws IOException {
        long[] others = new long[shares.size()];
        for (Side sender : Side.values()) {
            if (sender == side && reveal.isDue(side.other())) {
                link.sendWords(shares.stream().mapToLong(Share::bits).toArray(), 0, shares.size());
                link.flush();
            } else if (sender != side && reveal.isDue(side)) {
                link.receiveWords(others, 0, others.length);
            }
        }
        List<Long> answers = new ArrayList<>();
        for (int i = 0; i < others.length && reveal.isDue(side); i++) {
            answers.add(shares.get(i).open(others[i], reveal.isDue(side.other())));
        }
        return answers;
    }

    /**
     * The garbler stores first, so a unit that the evaluator has finished is finished on both sides. The evaluator speaks
     * last, so its reading ahead swallows nothing.
     */
    void finish(List<Long> answers) throws IOException {
        kept.finished = true;
        kept.answers = answers;
        if (side == Side.GARBLER) {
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
