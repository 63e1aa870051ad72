package org.blindstrand.node.guests;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Optional;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;

/** What a guest sealed for this node: the binding to its briefing, this node's ticket, and a share. */
public final class Envelope {
    private static final int HASH_BYTES = 32;

    private final String ciphertext;
    private final byte[] content;

    private Envelope(String ciphertext, byte[] content) {
        this.ciphertext = ciphertext;
        this.content = content;
    }

    static Optional<Envelope> open(EnvelopeKey key, String ciphertext) {
        return key.open(ciphertext).map(content -> new Envelope(ciphertext, content));
    }

    /** Throws unless its maker had the link that gave that ticket. */
    public void requireTicket(byte[] ticketHash) throws RefusedException {
        if (!MessageDigest.isEqual(ticketHash, ticketHash())) {
            throw new RefusedException(Refusal.SHARE_REFUSED);
        }
    }

    public byte[] ticketHash() {
        return Hashes.sha256().digest(Arrays.copyOfRange(content, HASH_BYTES, 2 * HASH_BYTES));
    }

    boolean fits(byte[] binding, long shareBytes) {
        return content.length == 2 * HASH_BYTES + shareBytes
                && MessageDigest.isEqual(binding, Arrays.copyOf(content, HASH_BYTES));
    }

    String ciphertext() {
        return ciphertext;
    }

    byte[] share() {
        return Arrays.copyOfRange(content, 2 * HASH_BYTES, content.length);
    }
}
