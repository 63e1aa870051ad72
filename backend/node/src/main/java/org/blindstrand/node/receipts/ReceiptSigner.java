package org.blindstrand.node.receipts;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.List;
import org.blindstrand.engine.Suite;
import org.blindstrand.node.api.ReceiptDto;
import org.blindstrand.node.api.ReceiptSignatureDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.messages.Wire;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Trades signed statements with the other node after a run. The other node may be due no result, and can time every step
 * of the trade. So the result is read before it and after it, and {@link #trade} is never given it.
 */
@Component
public final class ReceiptSigner {
    private final Identity identity;

    ReceiptSigner(Identity identity) {
        this.identity = identity;
    }

    /** This node's statement. A side that is due nothing has no result, and so no salt. */
    public ReceiptSignatureDto sign(RoleDto role, Facts facts, Suite suite, @Nullable ResultDto result) {
        String salt = Commitment.newSalt();
        String jws = new Statement(role, facts, result == null ? null : Commitment.to(result, salt))
                .signWith(identity, suite);
        return new ReceiptSignatureDto(role, jws).salt(result == null ? null : salt);
    }

    /**
     * Returns both signatures, the proposer's first.
     *
     * @param partnerIsDue whether the other side is due the result, and so gets the salt and must commit to the result too
     */
    public List<ReceiptSignatureDto> trade(ByteChannel channel, ReceiptSignatureDto own, boolean partnerIsDue)
            throws IOException {
        var sent = new ReceiptSignatureDto(own.getRole(), own.getJws()).salt(partnerIsDue ? own.getSalt() : null);
        ReceiptSignatureDto theirs;
        if (own.getRole() == RoleDto.RESPONDER) {
            Wire.write(channel, sent);
            theirs = Wire.read(channel, ReceiptSignatureDto.class);
        } else {
            theirs = Wire.read(channel, ReceiptSignatureDto.class);
            Wire.write(channel, sent);
        }
        List<ReceiptSignatureDto> both =
                own.getRole() == RoleDto.PROPOSER ? List.of(own, theirs) : List.of(theirs, own);
        Verifier.verify(new ReceiptDto(both));
        if ((Statement.verify(theirs).statement().resultCommitment() != null) != partnerIsDue) {
            throw new InvalidReceiptException("The result is not signed by exactly those who were due it.");
        }
        return both;
    }

    /** Call it once the connection is closed. It throws if the other side was due the result and signed for another. */
    public ReceiptDto receipt(List<ReceiptSignatureDto> signatures, @Nullable ResultDto result)
            throws InvalidReceiptException {
        ReceiptDto receipt = new ReceiptDto(signatures).result(result);
        Verifier.verify(receipt);
        return receipt;
    }
}
