package org.blindstrand.node.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.DuplicateKeyException;

class OutagesTest {
    private final RuntimeException outage = new DataAccessResourceFailureException("away");

    private final AtomicInteger tries = new AtomicInteger();

    @Test
    void repeatsWorkThroughAnOutageWhileItIsWanted() {
        assertThatThrownBy(() -> Outages.retry(() -> tries.get() < 2, () -> fail(outage)))
                .isSameAs(outage);
        assertThat(tries).hasValue(2);
    }

    @Test
    void doesNotRepeatARefusedStatement() {
        var refusal = new DuplicateKeyException("twice");

        assertThatThrownBy(() -> Outages.retry(() -> true, () -> fail(refusal))).isSameAs(refusal);
        assertThat(tries).hasValue(1);
    }

    @Test
    void anInterruptEndsTheWaitWithTheOutage() {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> Outages.retry(() -> true, () -> fail(outage))).isSameAs(outage);
        assertThat(Thread.interrupted()).isTrue();
    }

    private String fail(RuntimeException failure) {
        tries.incrementAndGet();
        throw failure;
    }
}
