package org.blindstrand.node.receipts;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.SignatureException;
import java.util.HexFormat;
import java.util.Objects;
import org.blindstrand.engine.Signatures;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.link.Signed;
import org.jspecify.annotations.Nullable;

/**
 * The proposer's signature on a covert run. It names the comparison and the responder, so it serves for no other.
 *
 * @param identity null for whoever only checks
 */
public record CovertSignatures(Facts facts, @Nullable Identity identity) implements Signatures {
    private static final String TYPE = "blindstrand-covert-1";

    @Override
    public byte[] sign(byte[] digest) {
        return Objects.requireNonNull(identity).sign(TYPE, statement(digest)).getBytes(US_ASCII);
    }

    @Override
    public boolean isProposers(byte[] digest, byte[] signature) {
        try {
            Signed signed = Signed.verify(TYPE, new String(signature, US_ASCII));
            return signed.signer().hex().equals(facts.proposer().fingerprint())
                    && signed.text().equals(statement(digest));
        } catch (SignatureException _) {
            return false;
        }
    }

    private String statement(byte[] digest) {
        return facts.comparisonId() + " " + facts.responder().fingerprint() + " "
                + HexFormat.of().formatHex(digest);
    }
}
