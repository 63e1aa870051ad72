package org.blindstrand.engine.compare.plan;

import java.util.Set;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.run.Grid;
import org.blindstrand.engine.compare.run.PairsUnit;
import org.blindstrand.engine.compare.run.Tile;
import org.blindstrand.engine.compare.run.WorkUnit;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;

/** A method with its parameters fixed. By default it runs the metric's circuit on its back end, a tile of pairs at a time. */
public interface Variant {
    /** One side's records of a unit take at most so much heap. */
    long MOST_RECORD_HEAP = 96L << 20;

    /** It stands in the plan's spec, so it must not change once it is released. */
    String name();

    ResumableBackEnd backEnd();

    /** What the circuit may use. */
    Abilities abilities();

    Set<Assumption> assumptions();

    /** Whether it tries narrow bands first, where the terms allow that. */
    default boolean widens() {
        return true;
    }

    /** Whether it takes genomes as their differences from the reference, and never whole. */
    default boolean takesDifferences() {
        return false;
    }

    /** The most pairs that one unit can take. It may refuse the records with an {@link org.blindstrand.engine.InvalidInputException}. */
    default int mostPairs(Grid grid) {
        return 1024;
    }

    /** The tiles that suit it, given that much heap. This is a choice, and so no part of the protocol. */
    default TileSize tileSize(Grid grid, long heapBytes) {
        return Tiling.nearSquare(grid, this, Math.min(mostPairs(grid), Tiling.pairsByBytes(grid)));
    }

    /** The heap that its owner needs for one record of a unit. */
    default long recordHeap(Grid grid, int length) {
        return (long) length * grid.circuit().metric().encoder().heapPerSymbol();
    }

    /** The part of a unit's room for one side's records that a record takes. */
    default double load(Grid grid, Role owner, int length) {
        return (double) recordHeap(grid, length) / MOST_RECORD_HEAP;
    }

    /** Only the tile's lengths may matter to the unit's cost. */
    default WorkUnit unit(Grid grid, Tile tile) {
        return PairsUnit.of(grid, tile);
    }
}
