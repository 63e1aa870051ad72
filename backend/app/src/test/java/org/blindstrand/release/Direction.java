package org.blindstrand.release;

import org.blindstrand.app.ServedNode;

/** Which of the two shared nodes proposes. */
enum Direction {
    RELEASED_PROPOSES,
    CURRENT_PROPOSES;

    ServedNode proposer() {
        return this == RELEASED_PROPOSES ? Labs.RELEASED : Labs.CURRENT;
    }

    ServedNode responder() {
        return this == RELEASED_PROPOSES ? Labs.CURRENT : Labs.RELEASED;
    }
}
