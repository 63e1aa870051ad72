package org.blindstrand.engine.mpc.sharing;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.ot.Ferret;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.Run;

/**
 * One party's shares of random bits a and b and of c = a ∧ b. Two hashed transfers make a triple (Asharov, Lindell, Schneider, Zohner:
 * More Efficient Oblivious Transfer and Extensions for Faster Secure Computation, CCS 2013). Each is handed out once and never stored.
 *
 * <p>Triples are made a few layers ahead, while a party waits for the other. The proposer sends the transfers' messages when it next
 * speaks, and both parties work out from public counts how many there are.
 */
final class TripleStream {
    private static final int SLICE = Ferret.SLICE / 2;
    private static final int WORDS = SLICE / Long.SIZE;
    private static final int BATCH = 256;

    /** What the proposer makes while it waits reaches the responder two layers later, and must serve it for three more. */
    private static final int LAYERS_AHEAD = 5;

    private record Slice(Bits a, Bits b, Bits c) {}

    private final Link link;
    private final boolean sends;
    private final Ferret ferret;
    private final TweakableHash hash;
    private final long[] offset = new long[2 * BATCH];
    private final long[] keys = new long[2 * BATCH];
    private final long[] hashes = new long[2 * BATCH];

    private final Deque<Slice> ready = new ArrayDeque<>();

    /** The proposer has not yet sent these, or the responder not yet used them. */
    private final Deque<long[]> messages = new ArrayDeque<>();

    // Since the gates were announced. The first three count triples, and the others slices.
    private long wanted;
    private long ahead;
    private long taken;
    private long due;
    private long passed;

    TripleStream(Run run, byte[] salt) {
        link = run.link();
        sends = run.role() == Role.PROPOSER;
        long[] delta = Transfers.newDelta(run.random());
        Arrays.setAll(offset, word -> delta[word % 2]);
        ferret = sends ? Ferret.sender(link, run.random(), delta, salt) : Ferret.receiver(link, run.random(), salt);
        hash = new TweakableHash(Sha256.of("blindstrand shared triples", salt), BATCH);
    }

    /** Makes the first triples of so many, on both sides at once. Those left from earlier gates are dropped. */
    void begin(long triples, long widestLayer) {
        ready.clear();
        wanted = triples;
        ahead = LAYERS_AHEAD * widestLayer;
        taken = 0;
        passed = 0;
        for (long slices = slicesAhead(); passed < slices; ) {
            due = passed + 1;
            makeDue();
            pass();
            link.flush();
            useMessages();
        }
    }

    /** Both call this in a layer in which the proposer speaks first, before they take its triples. */
    void passOn() {
        pass();
        due = -1;
    }

    void take(Bits a, Bits b, Bits c, int count) {
        for (int done = 0; done < count; ) {
            if (ready.isEmpty()) {
                ready.add(triplesOf(ferret.next(messages.remove())));
            }
            Slice slice = ready.getFirst();
            int first = (int) (taken % SLICE);
            int size = Math.min(count - done, SLICE - first);
            slice.a().copyTo(first, a, done, size);
            slice.b().copyTo(first, b, done, size);
            slice.c().copyTo(first, c, done, size);
            done += size;
            taken += size;
            if (taken % SLICE == 0) {
                ready.removeFirst();
            }
        }
        due = due < 0 ? slicesAhead() : due;
    }

    /** Call this before waiting for the other party. */
    void workAhead() {
        makeDue();
        useMessages();
    }

    private long slicesAhead() {
        return Math.ceilDiv(Math.min(wanted, taken + ahead), SLICE);
    }

    private void makeDue() {
        while (sends && passed + messages.size() < due) {
            messages.add(new long[Ferret.MESSAGE_WORDS]);
            ready.add(triplesOf(ferret.next(messages.getLast())));
        }
    }

    private void pass() {
        for (; passed < due; passed++) {
            if (sends) {
                link.sendWords(messages.remove(), 0, Ferret.MESSAGE_WORDS);
            } else {
                messages.add(new long[Ferret.MESSAGE_WORDS]);
                link.receiveWords(messages.getLast(), 0, Ferret.MESSAGE_WORDS);
            }
        }
    }

    private void useMessages() {
        while (!sends && !messages.isEmpty()) {
            ready.add(triplesOf(ferret.next(messages.remove())));
        }
    }

    /** A transfer gives shares of the receiver's choice times the difference of the sender's two bits. Those are a triple's cross terms. */
    private Slice triplesOf(long[] rows) {
        long[] factors = new long[2 * WORDS];
        long[] products = new long[2 * WORDS];
        for (int first = 0; first < Ferret.SLICE; first += BATCH) {
            System.arraycopy(rows, 2 * first, keys, 0, keys.length);
            hash.begin(BATCH);
            if (sends) {
                hash.hashBoth(keys, offset, hashes, keys, BATCH);
            } else {
                hash.hash(keys, hashes, BATCH);
            }
            packLowestBits(hashes, products, first);
            packLowestBits(keys, factors, first);
        }
        long[] a = Arrays.copyOfRange(factors, sends ? WORDS : 0, sends ? 2 * WORDS : WORDS);
        long[] b = Arrays.copyOfRange(factors, sends ? 0 : WORDS, sends ? WORDS : 2 * WORDS);
        long[] c = new long[WORDS];
        Arrays.setAll(c, i -> (a[i] & b[i]) ^ products[i] ^ products[WORDS + i]);
        return new Slice(new Bits(a), new Bits(b), new Bits(c));
    }

    private static void packLowestBits(long[] blocks, long[] bits, int first) {
        for (int word = 0; word < BATCH / Long.SIZE; word++) {
            long packed = 0;
            for (int i = 0; i < Long.SIZE; i++) {
                packed = (packed >>> 1) | (blocks[2 * (word * Long.SIZE + i)] << (Long.SIZE - 1));
            }
            bits[first / Long.SIZE + word] = packed;
        }
    }
}
