package org.blindstrand.cli.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.web.client.ResourceAccessException;

class PollingTest {
    private final AtomicInteger failures = new AtomicInteger();

    @Test
    void asksAgainWhileTheNodeIsAway() throws IOException {
        String answer = Polling.poll(
                "it",
                () -> {
                    if (failures.get() == 0) {
                        throw new ResourceAccessException("Connection refused");
                    }
                    return "back";
                },
                failures::incrementAndGet);

        assertThat(answer).isEqualTo("back");
        assertThat(failures).hasValue(1);
    }

    @Test
    void givesUpAtOnceOnARefusalThatIsTheCallersFault() {
        assertThatThrownBy(() -> Polling.poll(
                        "it",
                        () -> {
                            throw new NodeRefusal(404, "The proxy");
                        },
                        failures::incrementAndGet))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("Lost sight of it", "status 404");
        assertThat(failures).hasValue(1);
    }
}
