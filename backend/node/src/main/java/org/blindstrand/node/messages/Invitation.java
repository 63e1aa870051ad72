package org.blindstrand.node.messages;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.UUID;
import java.util.zip.CRC32;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;

/**
 * What a proposer hands to the other lab. The text is a prefix and, in base64url: the id (16 bytes), the fingerprint
 * (32), the secret (16), the offer's hash (32), the expiry in epoch milliseconds (8), the address, and a CRC-32 that
 * tells a bad paste from a wrong key.
 */
public record Invitation(
        URI address, UUID comparisonId, Fingerprint proposer, String secret, String offerHash, Instant expiresAt) {
    /** The expiry of what lasts until somebody ends it. */
    public static final Instant NEVER = Instant.parse("2999-01-01T00:00:00Z");

    private static final String PREFIX = "blindstrand1_";
    private static final int SECRET_BYTES = 16;
    private static final int HASH_BYTES = 32;
    private static final int FIXED_BYTES = 16 + HASH_BYTES + SECRET_BYTES + HASH_BYTES + Long.BYTES + Integer.BYTES;
    private static final HexFormat HEX = HexFormat.of();

    /** Stands where the hash of an offer would. */
    static final String OF_NETWORK = HEX.formatHex(Hashes.sha256().digest("blindstrand network 1".getBytes(UTF_8)));

    private static final SecureRandom random = new SecureRandom();

    public static Invitation issue(ThisLab lab, Offer offer, Instant expiresAt) {
        return issue(lab, offer.hash(), expiresAt);
    }

    /** An invitation to an agreement has the agreement's id. Its hash leaves out the lengths, because the collection grows. */
    public static Invitation toAgreement(ThisLab lab, String terms, Instant expiresAt) {
        return issue(lab, hashOfAgreement(terms), expiresAt);
    }

    public static String hashOfAgreement(String terms) {
        return HEX.formatHex(Hashes.sha256().digest(("blindstrand agreement 1" + terms).getBytes(UTF_8)));
    }

    /** It leads to one node of a network, and has the network's id. The caller's key stands in for a secret. */
    public static Invitation toNetwork(URI address, UUID network, Fingerprint node) {
        return new Invitation(address, network, node, "00".repeat(SECRET_BYTES), OF_NETWORK, NEVER);
    }

    public boolean isToNetwork() {
        return offerHash.equals(OF_NETWORK);
    }

    private static Invitation issue(ThisLab lab, String hash, Instant expiresAt) {
        byte[] secret = new byte[SECRET_BYTES];
        random.nextBytes(secret);
        return new Invitation(
                lab.peerUrl(), UUID.randomUUID(), lab.fingerprint(), HEX.formatHex(secret), hash, expiresAt);
    }

    /** Any proposer can choose any id, so the id alone would let one block another's invitation. */
    public String key() {
        return proposer.hex() + "/" + comparisonId;
    }

    /** Ignores the spaces, line breaks, quote marks and punctuation that mail adds. The checksum covers what is left. */
    public static Invitation parse(String pasted) throws RefusedException {
        String text = pasted.replaceAll("[^A-Za-z0-9_-]", "");
        if (!text.startsWith(PREFIX)) {
            throw new RefusedException(Refusal.INVITATION_MALFORMED);
        }
        try {
            ByteBuffer in = ByteBuffer.wrap(Base64.getUrlDecoder().decode(text.substring(PREFIX.length())));
            var id = new UUID(in.getLong(), in.getLong());
            Fingerprint proposer = Fingerprint.of(take(in, HASH_BYTES));
            String secret = HEX.formatHex(take(in, SECRET_BYTES));
            String offerHash = HEX.formatHex(take(in, HASH_BYTES));
            Instant expiresAt = Instant.ofEpochMilli(in.getLong());
            URI address = URI.create(new String(take(in, Math.max(0, in.remaining() - Integer.BYTES)), US_ASCII));
            if (checksum(in) != in.getInt() || !ThisLab.isNodeAddress(address)) {
                throw new RefusedException(Refusal.INVITATION_MALFORMED);
            }
            return new Invitation(address, id, proposer, secret, offerHash, expiresAt);
        } catch (IllegalArgumentException | BufferUnderflowException | DateTimeException e) {
            throw new RefusedException(Refusal.INVITATION_MALFORMED);
        }
    }

    /** The text to hand over. It holds the secret. */
    public String reveal() {
        byte[] url = address.toASCIIString().getBytes(US_ASCII);
        ByteBuffer out = ByteBuffer.allocate(FIXED_BYTES + url.length)
                .putLong(comparisonId.getMostSignificantBits())
                .putLong(comparisonId.getLeastSignificantBits())
                .put(proposer.bytes())
                .put(HEX.parseHex(secret))
                .put(HEX.parseHex(offerHash))
                .putLong(expiresAt.toEpochMilli())
                .put(url);
        out.putInt(checksum(out));
        return PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(out.array());
    }

    /** Compares in constant time. */
    public boolean hasSecret(String candidate) {
        return MessageDigest.isEqual(secret.getBytes(US_ASCII), candidate.getBytes(US_ASCII));
    }

    @Override
    public String toString() {
        return "Invitation[" + comparisonId + "]";
    }

    private static byte[] take(ByteBuffer in, int count) {
        byte[] bytes = new byte[count];
        in.get(bytes);
        return bytes;
    }

    /** The CRC-32 of all bytes before the buffer's position. */
    private static int checksum(ByteBuffer buffer) {
        var crc = new CRC32();
        crc.update(buffer.duplicate().flip());
        return (int) crc.getValue();
    }
}
