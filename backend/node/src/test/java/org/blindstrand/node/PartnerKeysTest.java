package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.partners.Partners;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Keys that change, are replaced, or are distrusted. */
@Tag("slow")
class PartnerKeysTest {
    private final Visitor administrator = Visitor.operator(BETA);
    private final String earlierKey = newKey();

    @Test
    void aChangedKeyCanBeConfirmedAfterAPreviewByWhoeverPreviewedIt() throws Exception {
        try (var lab = labWithAChangedKey()) {
            Visitor member = LabUser.newMember(BETA).visitor();
            String confirm = "/partners/" + lab.identity.fingerprint() + "/confirm";
            assertThat(standing(member, lab).get("status").asString()).isEqualTo("key-changed");
            assertThat(member.get("/partners").expect(200).get("items")).isEmpty();

            LabUser.newMember(BETA).visitor().call("POST", confirm).expectProblem(404, "not-found");
            member.call("POST", confirm + "?name=Another").expectProblem(404, "not-found");
            member.call("POST", confirm).expect(200);

            assertThat(standing(administrator, lab).get("status").asString()).isEqualTo("known");
            assertThat(member.get("/partners").expect(200).get("items")).hasSize(1);
        }
    }

    @Test
    void aConfirmedKeyEndsTheAlarmOnItsRunsAndReplacesTheEarlierKey() throws Exception {
        try (var lab = labWithAChangedKey()) {
            String key = lab.identity.fingerprint().hex();
            JsonNode run =
                    BETA.ended(BETA.accept(lab.invitation.reveal(), "ACGT").expect(201), "failed");
            assertThat(run.at("/partnerStanding/status").asString()).isEqualTo("key-changed");
            // Anyone can take a name, which must not be enough to cast doubt on its owner.
            assertThat(listed(earlierKey).has("replacedBy")).isFalse();

            administrator.call("POST", "/partners/" + key + "/confirm").expect(200);
            assertThat(BETA.current(run).at("/partnerStanding/status").asString())
                    .isEqualTo("known");
            assertThat(listed(earlierKey).path("replacedBy").asString()).isEqualTo(key);
        }
    }

    @Test
    void aReplacedKeyWarnsAtThePreviewUntilItIsConfirmedAgain() throws Exception {
        try (var lab = labThatHangsUp()) {
            String key = lab.identity.fingerprint().hex();
            String successor = newKey();
            var partners = BETA.bean(Partners.class);
            partners.remember(new Lab(nameOf(lab), key));
            partners.remember(new Lab(nameOf(lab), successor));
            administrator.call("POST", "/partners/" + successor + "/confirm").expect(200);
            assertThat(standing(administrator, lab).path("replacedBy").asString())
                    .isEqualTo(successor);
            JsonNode run =
                    BETA.ended(BETA.accept(lab.invitation.reveal(), "ACGT").expect(201), "failed");
            assertThat(run.at("/partnerStanding/replacedBy").asString()).isEqualTo(successor);

            administrator.call("POST", "/partners/" + key + "/confirm").expect(200);
            assertThat(List.of(
                            standing(administrator, lab), BETA.current(run).get("partnerStanding"), listed(successor)))
                    .noneMatch(standing -> standing.has("replacedBy"));
        }
    }

    @Test
    void anAdministratorCanConfirmOrDistrustAKeyThatTheNodeHasNeverMet() {
        String name = "Lab-" + UUID.randomUUID();
        String key = newKey();
        BETA.bean(Partners.class).remember(new Lab(name, earlierKey));
        administrator.call("POST", "/partners/" + key + "/confirm?name=" + name).expect(200);
        assertThat(listed(earlierKey).get("replacedBy").asString()).isEqualTo(key);
        // A key that was confirmed by mistake casts no doubt once it is distrusted.
        administrator.call("POST", "/partners/" + key + "/distrust").expect(204);
        assertThat(listed(earlierKey).has("replacedBy")).isFalse();

        String stranger = newKey();
        LabUser.newMember(BETA)
                .visitor()
                .call("POST", "/partners/" + stranger + "/distrust")
                .expectProblem(404, "not-found");
        administrator
                .call("POST", "/partners/" + stranger.toUpperCase(Locale.ROOT) + "/distrust")
                .expect(204);
        assertThat(listed(stranger).has("distrustedAt")).isTrue();
        administrator.call("POST", "/partners/" + stranger + "/trust").expect(204);
        assertThat(administrator.get("/partners").expect(200).toString()).doesNotContain(stranger);
        administrator.call("POST", "/partners/abc/distrust").expectProblem(404, "not-found");
    }

    @Test
    void aDistrustedKeyIsRefusedInBothRolesUntilAnAdministratorTrustsItAgain() {
        String alpha = "/partners/" + ALPHA.fingerprint();
        LabUser member = LabUser.newMember(BETA);
        String dataset = member.upload(freshBases(40));
        JsonNode fromAlpha = ALPHA.propose("ACGT", Map.of());
        JsonNode fromBeta = member.propose(dataset, Map.of()).expect(201);
        member.preview(invitation(fromAlpha), dataset);

        member.visitor().call("POST", alpha + "/distrust").expect(204);
        try {
            assertThat(member.preview(invitation(fromAlpha), dataset)
                            .get("partnerStanding")
                            .has("distrustedAt"))
                    .isTrue();
            member.accept(invitation(fromAlpha), dataset).expectProblem(409, "partner-distrusted");
            assertThat(ALPHA.current(fromAlpha)).isEqualTo(fromAlpha);
            assertThat(ALPHA.accept(invitation(fromBeta), "ACGT").expectProblem(409, "partner-cannot-run"))
                    .doesNotContain("trust");
            BETA.post(
                            "/comparisons",
                            Map.of("datasetId", BETA.upload("ACGT"), "responderFingerprint", ALPHA.fingerprint()))
                    .expectProblem(409, "partner-distrusted");
            assertThat(member.spent(dataset)).isZero();

            member.visitor().call("POST", alpha + "/trust").expectProblem(403, "administrators-only");
            member.visitor().call("POST", alpha + "/confirm").expect(200);
            member.accept(invitation(fromAlpha), dataset).expectProblem(409, "partner-distrusted");
        } finally {
            administrator.call("POST", alpha + "/trust").expect(204);
        }

        member.accept(invitation(fromAlpha), dataset).expect(201);
        ALPHA.ended(fromAlpha, "succeeded");
        ALPHA.ended(ALPHA.accept(invitation(fromBeta), "ACGT").expect(201), "succeeded");
        assertThat(administrator
                        .get("/audit")
                        .expect(200)
                        .get("items")
                        .valueStream()
                        .filter(entry -> entry.path("subject").asString().equals(ALPHA.fingerprint())))
                .map(entry -> entry.get("action").asString())
                .startsWith("partner.trusted", "partner.confirmed", "partner.distrusted");
    }

    @Test
    void aHelperRunsNothingForAGuestOfADistrustedLab() throws Exception {
        String alpha = "/partners/" + ALPHA.fingerprint();
        administrator
                .call("PUT", "/policy", Map.of("lowestSecurity", "semi-honest", "helpsGuests", true))
                .expect(200);
        JsonNode proposed = ALPHA.post(
                        "/comparisons", Map.of("datasetId", ALPHA.upload("ACGT"), "helper", Map.of("url", BETA.url)))
                .expect(201);
        try {
            ScriptedGuest guest = ScriptedGuest.following(proposed, BETA, "ACGT");
            administrator.call("POST", alpha + "/distrust").expect(204);
            guest.enter().expectProblem(409, "partner-distrusted");
        } finally {
            administrator.call("POST", alpha + "/trust").expect(204);
            administrator
                    .call("PUT", "/policy", Map.of("lowestSecurity", "semi-honest", "helpsGuests", false))
                    .expect(200);
            ALPHA.cancel(proposed);
        }
    }

    private DishonestProposer labWithAChangedKey() throws Exception {
        DishonestProposer lab = labThatHangsUp();
        BETA.bean(Partners.class).remember(new Lab(nameOf(lab), earlierKey));
        return lab;
    }

    /** It has a key and a name of its own, so the shared nodes' standing with each other stays as it is. */
    private static DishonestProposer labThatHangsUp() throws Exception {
        return new DishonestProposer("covert", (_, connection) -> connection.read(ByteBuffer.allocate(1)));
    }

    private static String nameOf(DishonestProposer lab) {
        return BETA.preview(lab.anotherInvitation())
                .expect(200)
                .at("/proposer/name")
                .asString();
    }

    private static JsonNode standing(Visitor visitor, DishonestProposer lab) {
        return visitor.call("POST", "/invitations/preview", Map.of("invitation", lab.anotherInvitation()))
                .expect(200)
                .get("partnerStanding");
    }

    private JsonNode listed(String key) {
        return administrator
                .get("/partners")
                .expect(200)
                .get("items")
                .valueStream()
                .filter(partner -> partner.at("/lab/fingerprint").asString().equals(key))
                .findFirst()
                .orElseThrow()
                .get("standing");
    }

    private static String newKey() {
        return UUID.randomUUID().toString().replace("-", "").repeat(2);
    }
}
