package org.blindstrand.node.comparisons;

import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.ReceiptDto;
import org.blindstrand.node.api.ReceiptsApi;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.api.VerifiedReceiptDto;
import org.blindstrand.node.audit.ResultReads;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.receipts.InvalidReceiptException;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.receipts.Verifier;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JacksonException;

@RestController
record ReceiptsController(Comparisons comparisons, Results results, ResultReads reads) implements ReceiptsApi {
    @Override
    public ReceiptDto getReceipt(UUID id) {
        comparisons.state(Account.caller().id(), id);
        Receipt receipt = results.receipt(id)
                .orElseThrow(() -> new Problem(
                        ErrorCode.NO_RECEIPT,
                        "The comparison has not succeeded, or the two nodes could not exchange their signatures."));
        ReceiptDto signed = Json.convert(new Receipt(receipt.signatures(), null), ReceiptDto.class);
        if (receipt.result() == null) {
            return signed;
        }
        reads.record(Account.caller().name(), id, "receipt");
        return signed.result(ResultView.whole(receipt.result()));
    }

    @Override
    public VerifiedReceiptDto verifyReceipt(ReceiptDto receipt) {
        try {
            Result result = receipt.getResult() instanceof SentResultView sent ? sent.whole() : null;
            List<Receipt.Signature> signatures =
                    Arrays.asList(Json.convert(receipt.getSignatures(), Receipt.Signature[].class));
            Verifier.Verified verified = Verifier.verify(new Receipt(signatures, result));
            Facts facts = verified.facts();
            return new VerifiedReceiptDto(
                            Json.convert(facts.proposer(), LabDto.class),
                            Json.convert(facts.responder(), LabDto.class),
                            terms(facts),
                            facts.proposerLengths(),
                            facts.responderLengths(),
                            List.of(Json.convert(verified.resultSignedBy(), RoleDto[].class)))
                    .resultCommittedBy(List.of(Json.convert(verified.resultCommittedBy(), RoleDto[].class)))
                    .suite(verified.version())
                    .comparisonId(facts.comparisonId())
                    .result(
                            result == null
                                    ? null
                                    : ResultView.page(result, null).next(null));
        } catch (InvalidReceiptException e) {
            throw new Problem(ErrorCode.INVALID_RECEIPT, e);
        }
    }

    private static JsonTree terms(Facts facts) throws InvalidReceiptException {
        try {
            JsonTree terms = Json.MAPPER.readValue(facts.terms(), JsonTree.class);
            if (terms != null) {
                return terms;
            }
        } catch (JacksonException _) {
            // Refused below.
        }
        throw new InvalidReceiptException("The signed terms are not a JSON object.");
    }
}
