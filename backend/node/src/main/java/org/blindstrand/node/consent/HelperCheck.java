package org.blindstrand.node.consent;

import java.io.IOException;
import java.net.URI;
import java.security.SignatureException;
import java.util.List;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.AddressRefusedException;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.Poster;
import org.blindstrand.node.link.Signed;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Asks a helper what a guest's page would ask it, so that a lab sends no link that cannot work. The helper is told nothing. */
@Component
record HelperCheck(ThisLab lab, Poster poster) {
    private static final String FIELD = "helper.url";

    /**
     * Throws a {@link Problem} if the helper's answer rules the link out. No answer is only a warning, since a guest's browser
     * may reach what this node cannot. Any server may be at that address, so no text of its reply is passed on.
     */
    List<Finding> of(NamedHelper helper, Terms terms) {
        try {
            JsonNode offer = Json.MAPPER.readTree(poster.get(URI.create(helper.url() + "/api/v1/guest/helper")));
            if (ErrorCode.NOT_A_HELPER.code().equals(offer.path("code").asString(""))) {
                throw Problem.ofField(
                        ErrorCode.NOT_A_HELPER,
                        FIELD,
                        "That node does not help guests. Name another, or ask its administrator to switch that on.");
            }
            requireFit(
                    helper, Signed.verify(EnvelopeKey.CARD, offer.path("card").asString("")));
            Policy.levelAbove(terms, offer.path("lowestSecurity").asString("")).ifPresent(lowest -> {
                throw Problem.ofField(
                        ErrorCode.SECURITY_TOO_LOW,
                        FIELD,
                        "That helper takes nothing below " + lowest
                                + " security. Raise the security level, or name another helper.");
            });
            return List.of();
        } catch (AddressRefusedException _) {
            return unchecked("This node may not dial the helper's address");
        } catch (IOException _) {
            return unchecked("This node could not reach the helper");
        } catch (JacksonException | SignatureException _) {
            return unchecked("What answers at the helper's address is not a Blindstrand node");
        }
    }

    private void requireFit(NamedHelper helper, Signed card) {
        helper.withKey(card.signer()).requireOtherThan(lab);
        if (helper.fingerprint() != null && !helper.fingerprint().equals(card.signer())) {
            throw Problem.ofField(
                    ErrorCode.WRONG_FINGERPRINT,
                    FIELD,
                    "The node at that address has another key than the one given for the helper. Check both with those who run it.");
        }
        if (card.version() < Plan.PROTOCOL_VERSION) {
            throw Problem.ofField(
                    ErrorCode.PARTNER_TOO_OLD,
                    FIELD,
                    "That helper runs an earlier release, and must upgrade. Name another, or ask those who run it.");
        }
    }

    private static List<Finding> unchecked(String cause) {
        return List.of(Finding.warning(
                "helper-unchecked",
                FIELD,
                cause + ", so the link may not work. Open it yourself before you send it. That uses nothing up."));
    }
}
