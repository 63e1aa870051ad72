package org.blindstrand.node.receipts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Role.PROPOSER;
import static org.blindstrand.engine.Role.RESPONDER;

import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Role;
import org.blindstrand.node.TwoKeys;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.messages.RecordedPeer;
import org.blindstrand.node.messages.Wire;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.boot.ssl.pem.PemContent;

/** A receipt holds only what both keys signed, and tells a side that is due nothing no result. */
@Tag("security")
class ReceiptSignerTest extends TwoKeys {
    private static final Result THREE = result(3);

    /** There are few results, so whoever had the salt could try them all. */
    @Test
    void aSideThatIsDueNothingGetsNoSaltAndCannotGuessIt() throws IOException {
        var peer = RecordedPeer.holding(sign(RESPONDER, null));

        new ReceiptSigner(proposer).send(peer, sign(PROPOSER, THREE), false);

        assertThat(Wire.read(peer.otherEnd(), Receipt.Signature.class).salt()).isNull();
        assertThat(commitmentIn(sign(PROPOSER, THREE))).isNotEqualTo(commitmentIn(sign(PROPOSER, THREE)));
    }

    @Test
    void thePartnerMustSignTheSameFactsAndAResultExactlyIfItIsDue() {
        assertTradeRefused(sign(RESPONDER, THREE), false, "exactly those");
        assertTradeRefused(sign(RESPONDER, null), true, "exactly those");
        assertTradeRefused(sign(responder, RESPONDER, 2), false, "different comparisons");
    }

    @Test
    void aResultHoldsOnlyIfEachCommitmentOpensToIt() throws IOException {
        assertThat(new ReceiptSigner(proposer)
                        .receipt(List.of(sign(PROPOSER, THREE), sign(RESPONDER, THREE)), THREE)
                        .result())
                .isEqualTo(THREE);
        assertRefused("not the one", sign(PROPOSER, THREE), sign(RESPONDER, result(4)));
        assertRefused("Neither", sign(PROPOSER, null), sign(RESPONDER, null));
    }

    @Test
    void bothMustSignForOneComparison() {
        assertRefused("different comparisons", sign(PROPOSER, THREE), sign(responder, RESPONDER, 2));
    }

    /** A version says what the terms meant, so one lab cannot choose it alone. */
    @Test
    void bothMustSignInOneVersion() throws Exception {
        JWSObject sound = JWSObject.parse(sign(RESPONDER, null).jws());
        var earlier = new JWSObject(
                new JWSHeader.Builder(sound.getHeader())
                        .customParams(Map.of("suite", 2))
                        .build(),
                sound.getPayload());
        earlier.sign(new ECDSASigner(PemContent.load(responderKeyFile).getPrivateKey(), Curve.P_256));

        assertRefused(
                "different comparisons",
                sign(PROPOSER, THREE),
                new Receipt.Signature(RESPONDER, earlier.serialize(), null));
    }

    @Test
    void oneLabCannotMakeAReceiptAlone() {
        Receipt.Signature own = sign(PROPOSER, THREE);

        assertRefused("one signature from each", own, own);
        assertRefused("one signature from each", own, null);
        assertRefused("one signature from each", own, own, sign(RESPONDER, THREE));
        assertRefused("key that it names", own, sign(proposer, RESPONDER, 1));
    }

    @Test
    void aStatementMustBeOneAndForTheRoleThatItStandsFor() {
        String nothing = responder.sign("blindstrand-receipt-1+json", "null");
        String asProposer = sign(responder, PROPOSER, 1).jws();

        assertRefused("key that it names", sign(PROPOSER, THREE), new Receipt.Signature(RESPONDER, nothing, null));
        assertRefused("key that it names", sign(PROPOSER, THREE), new Receipt.Signature(RESPONDER, asProposer, null));
    }

    private void assertTradeRefused(Receipt.Signature theirs, boolean partnerIsDue, String cause) {
        assertThatThrownBy(() -> new ReceiptSigner(proposer).check(sign(PROPOSER, THREE), theirs, partnerIsDue))
                .isInstanceOf(InvalidReceiptException.class)
                .hasMessageContaining(cause);
    }

    private void assertRefused(String cause, Receipt.Signature... signatures) {
        assertThatThrownBy(() -> new ReceiptSigner(proposer).receipt(Arrays.asList(signatures), THREE))
                .isInstanceOf(InvalidReceiptException.class)
                .hasMessageContaining(cause);
    }

    private Receipt.Signature sign(Role role, Result result) {
        return new ReceiptSigner(role == PROPOSER ? proposer : responder)
                .sign(role, facts(1, proposer, responder), result);
    }

    private Receipt.Signature sign(Identity key, Role role, int comparison) {
        return new ReceiptSigner(key).sign(role, facts(comparison, proposer, responder), null);
    }

    private static String commitmentIn(Receipt.Signature signature) throws InvalidReceiptException {
        return Statement.verify(signature).statement().resultCommitment();
    }

    private static Result result(int value) {
        return new Result(List.of(new PairResult(0, 0, BigDecimal.valueOf(value), null, null)));
    }
}
