package org.blindstrand.node.datasets;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class UploadQueueTest {
    private final UploadQueue queue = new UploadQueue(Duration.ZERO);

    @Test
    void largeUploadsTakeTurnsWhileSmallOnesPass() {
        try (var large = queue.enter();
                var second = queue.enter();
                var third = queue.enter();
                var fourth = queue.enter();
                var fifth = queue.enter()) {
            large.grow(60 << 20);
            second.grow(5 << 20);
            assertThatThrownBy(() -> second.grow(9 << 20)).hasMessage("uploads-busy");
            third.grow(5 << 20);
            fourth.grow(5 << 20);
            fifth.grow(30_000);
            assertThatThrownBy(() -> fifth.grow(5 << 20)).hasMessage("uploads-busy");
        }
        try (var later = queue.enter()) {
            later.grow(60 << 20);
        }
    }
}
