package org.blindstrand.node.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.blindstrand.node.crypto.Hashes;

/** What an invitation stands for: the terms as canonical JSON, and the proposer's name and record lengths. */
public record Offer(String name, String terms, List<Integer> lengths) {
    public Offer {
        Limits.checkName(name);
        Objects.requireNonNull(terms);
        lengths = Limits.checkedLengths(lengths);
    }

    /** SHA-256 of the lengths, with their count first, and the terms. The name is a courtesy and may change. */
    public String hash() {
        ByteBuffer numbers = ByteBuffer.allocate(Integer.BYTES * (1 + lengths.size()));
        numbers.putInt(lengths.size());
        lengths.forEach(numbers::putInt);
        MessageDigest sha256 = Hashes.sha256();
        sha256.update("blindstrand offer 1".getBytes(UTF_8));
        sha256.update(numbers.flip());
        return HexFormat.of().formatHex(sha256.digest(terms.getBytes(UTF_8)));
    }
}
