package org.blindstrand.engine;

import java.io.IOException;

/** Follows a run. It is called on the running thread at every transfer, so it must be quick. */
@FunctionalInterface
public interface ProgressListener {
    /** {@code totalBytes} is what the run takes if no further band fails. It grows when one does. */
    void advanced(long bytes, long totalBytes);

    /**
     * The run has done work that moves few bytes, and is worth so many: it has garbled a covert circuit that is not sent, or waited
     * for a layer of shared gates.
     */
    default void rehearsed(long bytes) {}

    /**
     * A band has failed, and the next one takes so much more heap than {@link Plan#heapBytes}. All earlier bands are stored.
     *
     * @throws IOException to stop the run here
     */
    default void widening(long moreHeapBytes) throws IOException {}
}
