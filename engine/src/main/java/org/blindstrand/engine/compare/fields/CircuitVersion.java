package org.blindstrand.engine.compare.fields;

import org.blindstrand.engine.Plan;

/**
 * The versions of the circuits. Only {@link #LIVE} ever runs. The others are kept because stored covert evidence is judged by
 * rebuilding the gates of the release that made it, and the methods here name all in which those gates differ.
 */
public enum CircuitVersion {
    RELEASE_1(1),
    RELEASE_2(2),
    LIVE(Plan.PROTOCOL_VERSION);

    /** The protocol's version, which the plan's digest names. */
    public final int number;

    CircuitVersion(int number) {
        this.number = number;
    }

    /** Whether a set's members are counted, so that a cheat cannot bring more than it declared. */
    public boolean countsMembers() {
        return this != RELEASE_1;
    }

    /** Whether the tag of a proposing guest's result covers the other side's lengths. */
    public boolean tagsLengths() {
        return this != RELEASE_1;
    }

    /** Whether cells that no best path needs are left out. */
    public boolean hasFixedBand() {
        return this == LIVE;
    }

    /** Whether a cell under unit costs takes three ANDs, and not four. */
    public boolean hasUnitCell() {
        return this == LIVE;
    }

    /** Whether a primer's ambiguity code matches the bases that it stands for. */
    public boolean readsPrimerCodes() {
        return this == LIVE;
    }
}
