package org.blindstrand.node.guests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.EncryptionMethod;
import com.nimbusds.jose.JWEAlgorithm;
import com.nimbusds.jose.JWEHeader;
import com.nimbusds.jose.JWEObject;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDHEncrypter;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.util.JSONObjectUtils;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.TwoKeys;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.policy.NamedHelper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A guest's share serves for the briefing, the lengths and the link that it was made for, and no others. */
@Tag("security")
class BriefingTest extends TwoKeys {
    private static final Terms TERMS = Terms.parse(Map.of("guests", "both"));
    private static final List<Integer> FOUR = List.of(4);
    private static final int SHARE_BYTES = (int) TERMS.guestCode().orElseThrow().shareBytes(4);
    private static final URI ADDRESS = URI.create("https://lab.example");

    @Test
    void anEnvelopeOpensOnlyForItsBriefingItsLengthsAndItsSize() throws Exception {
        Briefing briefing = proposing(TERMS, Instant.EPOCH);
        String sound = seal(briefing, SHARE_BYTES);
        var key = new EnvelopeKey(proposer);

        assertThat(briefing.open(key, sound, FOUR).share()).hasSize(SHARE_BYTES);
        assertThatThrownBy(() -> briefing.open(key, sound, List.of(5))).hasMessage("share-refused");
        assertThatThrownBy(() -> briefing.open(key, seal(briefing, SHARE_BYTES + 8), FOUR))
                .hasMessage("share-refused");
        assertThatThrownBy(() -> proposing(TERMS, Instant.MAX).open(key, sound, FOUR))
                .hasMessage("share-refused");
    }

    @Test
    void aBriefingNamesTheTermsTheNodesAndTheOneComparison() throws RefusedException {
        Terms other = Terms.parse(Map.of("guests", "both", "maxRecords", 2));

        assertThat(List.of(
                        answering(TERMS, 1, FOUR),
                        answering(other, 1, FOUR),
                        answering(TERMS, 2, FOUR),
                        answering(TERMS, 1, List.of(5))))
                .doesNotHaveDuplicates()
                .allMatch(text -> text.contains(proposer.fingerprint().hex()))
                .allMatch(text -> text.contains(responder.fingerprint().hex()));
    }

    @Test
    void oneNodeCannotHoldBothShares() {
        assertThatThrownBy(() ->
                        Briefing.forProposer(TERMS, proposer.fingerprint(), proposer.fingerprint(), Instant.EPOCH))
                .hasMessage("same-node");
    }

    /** The helper sees the invitation, and must not be able to make the ticket from it. */
    @Test
    void eachLinkHasATicketOfItsOwnAndTakesNoOther() throws Exception {
        var helper = new NamedHelper("helper", ADDRESS, null, ADDRESS);
        byte[] ticketHash = new GuestUrl(invitation(1), helper).ticketHash();
        Briefing briefing = proposing(TERMS, Instant.EPOCH);
        Envelope strangers = briefing.open(new EnvelopeKey(proposer), seal(briefing, SHARE_BYTES), FOUR);

        assertThat(ticketHash).isNotEqualTo(new GuestUrl(invitation(1), helper).ticketHash());
        assertThatThrownBy(() -> strangers.requireTicket(ticketHash)).hasMessage("share-refused");
    }

    private Briefing proposing(Terms terms, Instant expiresAt) throws RefusedException {
        return Briefing.forProposer(terms, proposer.fingerprint(), responder.fingerprint(), expiresAt);
    }

    private String answering(Terms terms, int comparison, List<Integer> lengths) throws RefusedException {
        return Briefing.forResponder(terms, invitation(comparison), lengths, responder.fingerprint())
                .text();
    }

    private Invitation invitation(int comparison) {
        return new Invitation(ADDRESS, new UUID(0, comparison), proposer.fingerprint(), "00", "00", Instant.EPOCH);
    }

    /** For the proposer's node and one record of 4, with a ticket and a share of zeros. */
    private String seal(Briefing briefing, int shareBytes) throws Exception {
        byte[] content = ByteBuffer.allocate(64 + shareBytes)
                .put(Hashes.sha256().digest((briefing.text() + "\n4").getBytes(UTF_8)))
                .array();
        Map<String, Object> card = JWSObject.parse(new EnvelopeKey(proposer).card("A lab"))
                .getPayload()
                .toJSONObject();
        var jwe = new JWEObject(new JWEHeader(JWEAlgorithm.ECDH_ES, EncryptionMethod.A256GCM), new Payload(content));
        jwe.encrypt(new ECDHEncrypter(ECKey.parse(JSONObjectUtils.getJSONObject(card, "key"))));
        return jwe.serialize();
    }
}
