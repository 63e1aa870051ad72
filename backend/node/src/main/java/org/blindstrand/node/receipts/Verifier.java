package org.blindstrand.node.receipts;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.blindstrand.node.api.ReceiptDto;
import org.blindstrand.node.api.ReceiptSignatureDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.api.RoleDto;

/** Checks a receipt. It takes no key and no stored data, so any node can check any receipt. */
final class Verifier {
    record Verified(Facts facts, int suite, List<RoleDto> resultSignedBy) {}

    private Verifier() {}

    static Verified verify(ReceiptDto receipt) throws InvalidReceiptException {
        List<ReceiptSignatureDto> signatures = receipt.getSignatures();
        if (signatures.size() != 2
                || signatures.stream().anyMatch(Objects::isNull)
                || signatures.getFirst().getRole() == signatures.getLast().getRole()) {
            throw new InvalidReceiptException("A receipt needs one signature from each of the two nodes.");
        }
        ResultDto result = receipt.getResult();
        List<Statement.Checked> statements = new ArrayList<>();
        List<RoleDto> resultSignedBy = new ArrayList<>();
        for (ReceiptSignatureDto signature : signatures) {
            statements.add(Statement.verify(signature));
            Statement statement = statements.getLast().statement();
            String commitment = statement.resultCommitment();
            if (result != null && commitment != null) {
                if (!Commitment.opens(commitment, signature.getSalt(), result)) {
                    throw new InvalidReceiptException(
                            "The result is not the one that the " + statement.signer() + " signed.");
                }
                resultSignedBy.add(statement.signer());
            }
        }
        Statement.Checked first = statements.getFirst();
        Statement.Checked last = statements.getLast();
        if (!first.statement().facts().equals(last.statement().facts()) || first.suite() != last.suite()) {
            throw new InvalidReceiptException("The two nodes signed for different comparisons.");
        }
        if (result != null && resultSignedBy.isEmpty()) {
            throw new InvalidReceiptException("Neither node signed a result.");
        }
        return new Verified(first.statement().facts(), first.suite(), resultSignedBy);
    }
}
