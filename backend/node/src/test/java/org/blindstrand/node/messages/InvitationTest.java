package org.blindstrand.node.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.Instant;
import java.util.List;
import org.blindstrand.node.TwoKeys;
import org.blindstrand.node.lab.Labs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class InvitationTest extends TwoKeys {
    private static final Offer OFFER = new Offer("A lab", "{}", List.of(4));

    @Test
    void anInvitationTakesOnlyItsOwnSecret() {
        Invitation first = issue();

        assertThat(first.hasSecret(first.secret())).isTrue();
        assertThat(first.hasSecret(issue().secret())).isFalse();
        assertThat(first.hasSecret("")).isFalse();
    }

    @Test
    void theOffersHashCoversTheTermsAndTheLengths() {
        assertThat(OFFER.hash())
                .isNotEqualTo(new Offer("A lab", "{ }", List.of(4)).hash())
                .isNotEqualTo(new Offer("A lab", "{}", List.of(5)).hash());
    }

    @Test
    void anotherPrefixAChangedCharacterOrAnAddressOfNoNodeIsRefused() throws RefusedException {
        Invitation sound = issue();
        String text = sound.reveal();
        var elsewhere = new Invitation(
                URI.create("ftp://lab.example"),
                sound.comparisonId(),
                sound.proposer(),
                sound.secret(),
                sound.offerHash(),
                sound.expiresAt());
        String changed = text.substring(0, 40) + (text.charAt(40) == 'A' ? 'B' : 'A') + text.substring(41);

        assertThat(Invitation.parse(text)).isEqualTo(sound);
        for (String malformed : List.of(text.replace("blindstrand1_", "blindstrand2_"), changed, elsewhere.reveal())) {
            assertThatThrownBy(() -> Invitation.parse(malformed)).hasMessage("invitation-malformed");
        }
    }

    private Invitation issue() {
        return Invitation.issue(Labs.holding(proposer), OFFER, Instant.EPOCH);
    }
}
