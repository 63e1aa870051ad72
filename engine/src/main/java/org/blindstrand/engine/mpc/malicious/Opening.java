package org.blindstrand.engine.mpc.malicious;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** Shared bits that are opened together. A party sends its bits and one hash of all their MACs. */
final class Opening {
    private final Dealer dealer;
    private final byte[] bits;
    private final long[] keys;
    private final WordDigest macs = new WordDigest();
    private int size;

    Opening(Dealer dealer, int capacity) {
        this.dealer = dealer;
        bits = new byte[capacity];
        keys = new long[2 * capacity];
    }

    /** To one party. */
    static int bytes(int count) {
        return Shares.packedBytes(count) + Sha256.BYTES;
    }

    void add(long bit, long macLow, long macHigh, long keyLow, long keyHigh) {
        bits[size] = (byte) bit;
        macs.add(macLow, macHigh);
        keys[2 * size] = keyLow;
        keys[2 * size++ + 1] = keyHigh;
    }

    /** Returns the bits, which stand until the next is added. */
    byte[] toBoth() throws CheatingException {
        return check(dealer.both.exchange(message()));
    }

    /** Returns the bits to that party, and nothing to the other. */
    byte[] to(Role reader) throws CheatingException {
        byte[] ours = message();
        if (reader == dealer.role) {
            return check(dealer.link.receive(ours.length));
        }
        dealer.link.send(ours);
        size = 0;
        return new byte[0];
    }

    private byte[] message() {
        return ByteBuffer.allocate(bytes(size))
                .put(Shares.pack(bits, size))
                .put(macs.finish())
                .array();
    }

    private byte[] check(byte[] theirs) throws CheatingException {
        for (int i = 0; i < size; i++) {
            int bit = Shares.bit(theirs, i);
            macs.add(keys[2 * i] ^ (dealer.delta[0] & -bit), keys[2 * i + 1] ^ (dealer.delta[1] & -bit));
            bits[i] ^= (byte) bit;
        }
        if (!MessageDigest.isEqual(
                macs.finish(), Arrays.copyOfRange(theirs, Shares.packedBytes(size), theirs.length))) {
            throw new CheatingException("the other side opened a share with a wrong MAC");
        }
        size = 0;
        return bits;
    }
}
