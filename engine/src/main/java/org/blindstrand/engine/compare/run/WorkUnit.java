package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.util.List;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Run;

/** The inside of a {@link org.blindstrand.engine.Unit}: one complete two-party run, with its own secrets. */
public interface WorkUnit {
    /** Hears what a further round takes, before it begins. */
    interface Widening {
        void begins(long bytes, long moreHeapBytes) throws IOException;
    }

    Tile tile();

    /** If every pair's first band succeeds. It leaves out the greeting and the farewell. */
    Cost least();

    /** If every band fails. */
    default Cost most() {
        return least();
    }

    /** The same unit for another tile whose records have the same lengths. A unit that is alone of its kind has only its own tile. */
    default WorkUnit like(Tile other) {
        return this;
    }

    /** About the most heap that the wires of this unit, or of another of its plan, take until a band widens. */
    default long wireHeap() {
        return 0;
    }

    /** What a signature on a run of this unit names. It is empty where nothing is signed. */
    default byte[] digest() {
        return new byte[0];
    }

    /** Whether the evidence shows that the proposer cheated in a run of this unit. */
    default boolean convicts(byte[] evidence, Signatures signatures) {
        return false;
    }

    /** The units that must have finished first. */
    default List<Integer> prerequisites() {
        return List.of();
    }

    /**
     * Runs this party's half, going on from what an earlier run stored.
     *
     * @param onWidening is told of each round after the first
     * @return the numbers to keep: this party's {@link Findings}, its shares of scores to choose from, or the words for its guest
     */
    List<PackedNumbers> run(Run run, PartyInput input, StoredShares stored, Widening onWidening) throws IOException;
}
