package org.blindstrand.node.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.blindstrand.engine.Suite;
import org.junit.jupiter.api.Test;

class SuiteChoiceTest extends LinkFixture {
    @Test
    void bothEndsTakeTheNewestSuiteThatWasOffered() throws Exception {
        URI url = listen(PATIENT);

        assertBothHave(Suite.newest(), dial(url));
        assertBothHave(Suite.V1, dialer(PATIENT).dial(url, proposer.fingerprint(), Suite.V1));
    }

    @Test
    void aCallerThatOffersNoneSpeaksTheFirst() throws Exception {
        Carrier carrier = dialer(PATIENT).open(listen(PATIENT));

        assertBothHave(Suite.V1, PinnedTls.connect(carrier, responder, proposer.fingerprint(), List.of(), LONG));
    }

    @Test
    void nobodyOnThePathCanLowerIt() throws Exception {
        Wiretap tap = new Wiretap(dialer(PATIENT).open(listen(PATIENT)));
        tap.replaceOutgoing("blindstrand/2", "blindstrand/0");

        assertThatThrownBy(() -> secure(tap)).isInstanceOf(IOException.class);
        assertThat(tap.seen()).contains("blindstrand/2");
        assertThat(accepted).isEmpty();
    }

    private void assertBothHave(Suite suite, PeerConnection dialled) throws InterruptedException {
        assertThat(dialled.suite()).isEqualTo(suite);
        assertThat(accepted.take().suite()).isEqualTo(suite);
    }
}
