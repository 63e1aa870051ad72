package org.blindstrand.node.receipts;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigDecimal;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import javax.crypto.Mac;
import org.blindstrand.engine.PairResult;
import org.blindstrand.node.crypto.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * HMAC-SHA-256 (RFC 2104) of a result under a random salt. It has one size for all results, and without the salt
 * nobody can try the few possible results against it.
 */
final class Commitment {
    private static final int SALT_BYTES = 32;
    private static final int MAX_DIGITS = 20;
    private static final HexFormat HEX = HexFormat.of();
    private static final SecureRandom random = new SecureRandom();

    private Commitment() {}

    static String newSalt() {
        byte[] salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        return HEX.formatHex(salt);
    }

    static boolean opens(String commitment, @Nullable String salt, Result result) {
        return salt != null
                && salt.matches("[0-9a-f]{" + 2 * SALT_BYTES + "}")
                && result.pairs().stream().allMatch(Commitment::isPlausible)
                && to(result, salt).equals(commitment);
    }

    static String to(Result result, String salt) {
        Mac mac = Hashes.hmac(HEX.parseHex(salt));
        result.pairs().forEach(pair -> mac.update(line(pair).getBytes(US_ASCII)));
        return HEX.formatHex(mac.doFinal());
    }

    /** 1e999999999 is short to write, and long to write out. */
    private static boolean isPlausible(@Nullable PairResult pair) {
        if (pair == null) {
            return false;
        }
        BigDecimal value = pair.value();
        return value == null || (value.scale() >= -MAX_DIGITS && value.scale() <= MAX_DIGITS);
    }

    private static String line(PairResult pair) {
        BigDecimal value = pair.value();
        return pair.proposer() + "," + pair.responder() + ","
                + (value == null ? "" : value.stripTrailingZeros().toPlainString()) + ","
                + Objects.toString(pair.within(), "") + "," + Objects.toString(pair.sites(), "") + "\n";
    }
}
