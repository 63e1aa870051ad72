package org.blindstrand.node.receipts;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.messages.Wire;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Trades signed statements with the other node after a run. */
@Component
public record ReceiptSigner(Identity identity) {

    /** This node's statement. A side that is due nothing has no result, and so no salt. */
    public Receipt.Signature sign(Role role, Facts facts, @Nullable Result result) {
        String salt = Commitment.newSalt();
        String jws = new Statement(role, facts, result == null ? null : Commitment.to(result, salt)).signWith(identity);
        return new Receipt.Signature(role, jws, result == null ? null : salt);
    }

    /** Only a partner that is due the result gets the salt. */
    public void send(ByteChannel channel, Receipt.Signature own, boolean partnerIsDue) throws IOException {
        Wire.write(channel, new Receipt.Signature(own.role(), own.jws(), partnerIsDue ? own.salt() : null));
    }

    public Receipt.Signature receive(ByteChannel channel) throws IOException {
        return Wire.readLarge(channel, Receipt.Signature.class);
    }

    /** Returns both signatures, the proposer's first. A partner that is due the result must have committed to it. */
    public List<Receipt.Signature> check(Receipt.Signature own, Receipt.Signature theirs, boolean partnerIsDue)
            throws InvalidReceiptException {
        List<Receipt.Signature> both = own.role() == Role.PROPOSER ? List.of(own, theirs) : List.of(theirs, own);
        Verifier.verify(new Receipt(both, null));
        if ((Statement.verify(theirs).statement().resultCommitment() != null) != partnerIsDue) {
            throw new InvalidReceiptException("The result is not signed by exactly those who were due it.");
        }
        return both;
    }

    /** Call it once the connection is closed. It throws if the other side was due the result and signed for another. */
    public Receipt receipt(List<Receipt.Signature> signatures, @Nullable Result result) throws InvalidReceiptException {
        Receipt receipt = new Receipt(signatures, result);
        Verifier.verify(receipt);
        return receipt;
    }
}
