package org.blindstrand.engine.mpc.malicious;

import java.security.MessageDigest;
import java.util.stream.IntStream;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.run.Cost;

/**
 * Authenticated triples x, y, z = x ∧ y, a {@link Batch} at a time. Leaky triples are made as in Katz, Ranellucci, Rosulek,
 * Wang (Optimizing Authenticated Garbling for Faster Secure Two-Party Computation, CRYPTO 2018), and merged in buckets that
 * are drawn only once they are fixed and checked. Triple i is the shares 3i, 3i + 1 and 3i + 2.
 */
final class Triples {
    private static final int SLICE = 1 << 16;

    final Shares shares;

    private final Shares drawn;
    private final Dealer dealer;
    private final Opening opening;
    private final TweakableHash ofOwnKeys;
    private final TweakableHash ofOwnMacs;
    private final WordDigest agreement = new WordDigest();
    private final long[] zeros = new long[2 * Labels.LANES];
    private final long[] ones = new long[2 * Labels.LANES];

    Triples(Dealer dealer, Opening opening, int mostLeaky, byte[] salt) {
        this.dealer = dealer;
        this.opening = opening;
        shares = new Shares(3 * mostLeaky);
        drawn = new Shares(3 * Math.min(SLICE, mostLeaky));
        ofOwnKeys = hashOf(dealer.role, salt);
        ofOwnMacs = hashOf(dealer.role.other(), salt);
    }

    static Cost cost(Batch batch) {
        Cost cost = Dealer.drawCost(3 * batch.leaky())
                .plus(Simultaneous.committedCost(Sha256.BYTES))
                .plus(Simultaneous.TOSS_COST);
        for (int first = 0; first < batch.leaky(); first += SLICE) {
            int size = Math.min(SLICE, batch.leaky() - first);
            cost = cost.plus(Cost.exchanged((long) size * Labels.BYTES))
                    .plus(Simultaneous.committedCost(Shares.packedBytes(size)));
        }
        for (int first = batch.triples(); first < batch.leaky(); first += SLICE) {
            cost = cost.plus(Cost.exchanged(Opening.bytes(Math.min(SLICE, batch.leaky() - first))));
        }
        return cost;
    }

    private static TweakableHash hashOf(Role keyHolder, byte[] salt) {
        return new TweakableHash(
                Sha256.of("blindstrand triples of the " + Simultaneous.nameInHashes(keyHolder), salt), Labels.LANES);
    }

    void make(Batch batch) throws CheatingException {
        dealer.draw(shares, 3 * batch.leaky());
        for (int first = 0; first < batch.leaky(); first += SLICE) {
            correct(first, Math.min(SLICE, batch.leaky() - first));
        }
        byte[] ours = agreement.finish();
        if (!MessageDigest.isEqual(ours, dealer.both.exchangeCommitted(ours))) {
            throw new CheatingException("the other side made a wrong triple");
        }
        int[] rest = shuffled(batch, new Prg(dealer.both.toss()));
        for (int first = 0; first < rest.length; first += SLICE) {
            int size = Math.min(SLICE, rest.length - first);
            drawn.gatherTriples(shares, rest, first, size);
            merge(batch.bucket() - 1, first, size);
        }
    }

    /**
     * With Δ the XOR of both parties' offsets, two half-gates give them shares of (x ∧ y ⊕ z)·Δ. Its lowest bit says whether
     * z must be flipped, and after that the two shares are equal unless somebody cheated.
     */
    private void correct(int first, int size) throws CheatingException {
        long[] sums = new long[2 * size];
        byte[] rows = new byte[size * Labels.BYTES];
        for (int done = 0; done < size; done += Labels.LANES) {
            garbleHalves(first, done, Math.min(Labels.LANES, size - done), sums, rows);
        }
        byte[] theirRows = dealer.both.exchange(rows);
        for (int done = 0; done < size; done += Labels.LANES) {
            evaluateHalves(first, done, Math.min(Labels.LANES, size - done), sums, theirRows);
        }
        byte[] lowest = new byte[size];
        for (int i = 0; i < size; i++) {
            lowest[i] = (byte) (sums[2 * i] & 1);
        }
        byte[] theirs = dealer.both.exchangeCommitted(Shares.pack(lowest, size));
        for (int i = 0; i < size; i++) {
            int flip = lowest[i] ^ Shares.bit(theirs, i);
            agreement.add(sums[2 * i] ^ (dealer.delta[0] & -flip), sums[2 * i + 1] ^ (dealer.delta[1] & -flip));
            dealer.addPublic(shares, 3 * (first + i) + 2, flip);
        }
    }

    private void garbleHalves(int first, int done, int lanes, long[] sums, byte[] rows) {
        for (int i = 0; i < 2 * lanes; i++) {
            zeros[i] = shares.keys[6 * (first + done + i / 2) + i % 2];
            ones[i] = zeros[i] ^ dealer.delta[i % 2];
        }
        ofOwnKeys.begin(lanes);
        ofOwnKeys.hash(zeros, zeros, lanes);
        ofOwnKeys.hash(ones, ones, lanes);
        for (int i = 0; i < 2 * lanes; i++) {
            int x = 3 * (first + done + i / 2);
            long y = timesDelta(x + 1, i % 2);
            Bytes.put(rows, (2 * done + i) * Long.BYTES, zeros[i] ^ ones[i] ^ y);
            sums[2 * done + i] = zeros[i] ^ (y & -shares.bits[x]) ^ timesDelta(x + 2, i % 2);
        }
    }

    private void evaluateHalves(int first, int done, int lanes, long[] sums, byte[] rows) {
        for (int i = 0; i < 2 * lanes; i++) {
            zeros[i] = shares.macs[6 * (first + done + i / 2) + i % 2];
        }
        ofOwnMacs.begin(lanes);
        ofOwnMacs.hash(zeros, zeros, lanes);
        for (int i = 0; i < 2 * lanes; i++) {
            sums[2 * done + i] ^= zeros[i]
                    ^ (Bytes.get(rows, (2 * done + i) * Long.BYTES) & -shares.bits[3 * (first + done + i / 2)]);
        }
    }

    /** One word of this party's share of a bit times both offsets. */
    private long timesDelta(int share, int word) {
        return (dealer.delta[word] & -shares.bits[share])
                ^ shares.keys[2 * share + word]
                ^ shares.macs[2 * share + word];
    }

    /** The triples after the first of each bucket, in random order (Fisher and Yates). */
    private static int[] shuffled(Batch batch, Prg coins) {
        int[] rest = IntStream.range(batch.triples(), batch.leaky()).toArray();
        long[] draws = new long[1024];
        for (int i = 0; i < rest.length; i++) {
            if (i % draws.length == 0) {
                coins.fill(draws, draws.length);
            }
            int other = (int) Math.unsignedMultiplyHigh(draws[i % draws.length], i + 1);
            int moved = rest[i];
            rest[i] = rest[other];
            rest[other] = moved;
        }
        return rest;
    }

    /** With d = y ⊕ y′ opened, (x ⊕ x′, y, z ⊕ z′ ⊕ d·x′) is a triple, and its x is secret if either was. */
    private void merge(int perBucket, int first, int size) throws CheatingException {
        for (int i = 0; i < size; i++) {
            int y = 3 * ((first + i) / perBucket) + 1;
            int other = 3 * i + 1;
            opening.add(
                    shares.bits[y] ^ drawn.bits[other],
                    shares.macs[2 * y] ^ drawn.macs[2 * other],
                    shares.macs[2 * y + 1] ^ drawn.macs[2 * other + 1],
                    shares.keys[2 * y] ^ drawn.keys[2 * other],
                    shares.keys[2 * y + 1] ^ drawn.keys[2 * other + 1]);
        }
        byte[] differences = opening.toBoth();
        for (int i = 0; i < size; i++) {
            int x = 3 * ((first + i) / perBucket);
            shares.add(drawn, 3 * i, x, -1);
            shares.add(drawn, 3 * i + 2, x + 2, -1);
            shares.add(drawn, 3 * i, x + 2, -differences[i]);
        }
    }
}
