package org.blindstrand.node.runs;

import java.io.IOException;

/** A unit's next band needs more heap than this replica has for all its runs. */
final class MemoryLimitException extends IOException {
    private static final long serialVersionUID = 1L;
}
