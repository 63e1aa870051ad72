package org.blindstrand.node.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ThroughputCheckTest {
    /** A silent unit is run again, while a slow one ends its comparison. */
    @Test
    void aLinkThatComesBackLateInThePeriodWasSilentAndNotSlow() throws InterruptedException {
        Duration period = Duration.ofMillis(200);
        var check = new ThroughputCheck();
        Thread.sleep(period);

        check.moved(10);

        assertThat(check.judge(period, 1000)).isEqualTo(ThroughputCheck.Finding.SILENT);
    }
}
