package org.blindstrand.engine.mpc.sharing;

import java.util.Arrays;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Multiplies shares with the other party, a layer at a time. The parties take turns to speak first, so each message answers one layer
 * and opens the next. That takes as few round trips as speaking at once would, and two long writes can never block each other.
 */
final class Layers implements Multiplier {
    /** What waiting for a layer counts as, for a node that gives up on a slow link. */
    private static final int WORTH_BYTES = 8192;

    private final Run run;
    private final Link link;
    private final TripleStream triples;
    private final Bits a = new Bits();
    private final Bits b = new Bits();
    private final Bits c = new Bits();
    private final Bits d = new Bits();
    private final Bits e = new Bits();

    // Since the gates were announced.
    private long expected;
    private long ands;
    private long layers;

    Layers(Run run, TripleStream triples) {
        this.run = run;
        this.link = run.link();
        this.triples = triples;
    }

    /** What each party sends. A layer has a byte to spare, so that the total does not depend on how the ANDs are spread. */
    static long bytes(long ands, long layers) {
        return ands / 4 + layers;
    }

    @Override
    public void expect(Tally gates) {
        expected = gates.ands();
        ands = 0;
        layers = 0;
        triples.begin(gates.ands(), gates.widest());
    }

    @Override
    public void multiply(Bits x, Bits y, int count) {
        boolean proposerFirst = layers % 2 == 0;
        int size = (int) (bytes(ands + count, layers + 1) - bytes(ands, layers));
        ands += count;
        layers++;
        if (proposerFirst) {
            triples.passOn();
        }
        triples.take(a, b, c, count);
        long[] ours = masked(x, y, count, size);
        long[] theirs;
        if (proposerFirst == (run.role() == Role.PROPOSER)) {
            send(ours, size);
            link.flush();
            triples.workAhead();
            theirs = receive(size);
        } else {
            theirs = receive(size);
            send(ours, size);
        }
        if (ands == expected) {
            link.flush();
        }
        Arrays.setAll(theirs, i -> theirs[i] ^ ours[i]);
        unmask(new Bits(theirs), x, count);
        run.onWork().accept(WORTH_BYTES);
    }

    /** The shares of x ⊕ a and then of y ⊕ b, followed by zeros. */
    private long[] masked(Bits x, Bits y, int count, int size) {
        long[] first = d.words(count);
        long[] second = e.words(count);
        for (int i = 0; i < Bits.wordsFor(count); i++) {
            first[i] = x.word(i) ^ a.word(i);
            second[i] = y.word(i) ^ b.word(i);
        }
        var message = new Bits(new long[Math.ceilDiv(size, Long.BYTES)]);
        d.copyTo(0, message, 0, count);
        e.copyTo(0, message, count, count);
        return message.words(0);
    }

    /** With d = x ⊕ a and e = y ⊕ b in the open, x·y = c ⊕ d·b ⊕ e·a ⊕ d·e. */
    private void unmask(Bits opened, Bits product, int count) {
        opened.copyTo(count, e, 0, count);
        long addsPublic = run.role() == Role.PROPOSER ? -1 : 0;
        long[] words = product.words(count);
        for (int i = 0; i < Bits.wordsFor(count); i++) {
            words[i] = c.word(i) ^ (opened.word(i) & (b.word(i) ^ (e.word(i) & addsPublic))) ^ (e.word(i) & a.word(i));
        }
    }

    private void send(long[] words, int size) {
        link.sendWords(words, 0, size / Long.BYTES);
        for (int at = size - size % Long.BYTES; at < size; at++) {
            link.outgoing()[link.reserve(1)] = (byte) (words[at / Long.BYTES] >>> (at * Byte.SIZE));
        }
    }

    private long[] receive(int size) {
        long[] words = new long[Math.ceilDiv(size, Long.BYTES)];
        link.receiveWords(words, 0, size / Long.BYTES);
        byte[] rest = link.receive(size % Long.BYTES);
        for (int i = 0; i < rest.length; i++) {
            words[words.length - 1] |= Byte.toUnsignedLong(rest[i]) << (i * Byte.SIZE);
        }
        return words;
    }
}
