package org.blindstrand.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.release.Inputs.bases;

import java.util.Map;
import org.blindstrand.app.ServedNode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A lab invites a guest whose helper runs the other release. */
class MixedGuestsIT {
    private static final String LABS = bases(11, 21);
    private static final String GUESTS = bases(12, 20);

    @ParameterizedTest
    @EnumSource(Direction.class)
    void theLabAndItsGuestGetTheResult(Direction direction) throws Exception {
        ServedNode helper = direction.responder();
        Labs.helpGuests(helper);
        Side lab = Side.propose(
                direction.proposer(),
                Map.of(
                        "datasetId", direction.proposer().upload(LABS),
                        "helper", Map.of("url", helper.url(), "fingerprint", Labs.fingerprint(helper))));

        var guest = new ReleasedGuest(helper);
        guest.answer(lab, GUESTS);

        int distance = Oracles.editDistance(LABS, GUESTS);
        assertThat(lab.value()).isEqualTo(distance);
        assertThat(guest.value()).isEqualTo(distance);
    }
}
