package org.blindstrand.engine.mpc.gates;

/**
 * Looks up a public table by a symbol that the proposer knows and one of the responder's, for a few bits. It takes a round trip, so many
 * look-ups are queued and then finished together.
 */
public interface LookupGates {
    /**
     * What to look up.
     *
     * @param entries for each of the proposer's symbols and each kind of the responder's
     * @param width the bits of an entry
     */
    @SuppressWarnings("ArrayRecordComponent") // Tables are never compared.
    record Table(int[][] entries, int width) {
        public int kinds() {
            return entries[0].length;
        }

        /** What the proposer sends for so many look-ups, in units of 128 bits. */
        public int ciphertexts(int count) {
            return Math.toIntExact(Math.ceilDiv((long) count * (kinds() - 1) * width, 2 * Long.SIZE));
        }
    }

    /**
     * Queues a look-up in each of at most {@link Gates#LEAST_LANES} lanes.
     *
     * @param known the proposer's symbols, on {@link KnownGates known} wires
     * @param isOfKind for each kind but the first, whether the responder's symbol is of it
     */
    void queue(Table table, Wires known, Wires[] isOfKind, int lanes);

    /** Puts the entries of all {@code count} queued look-ups on wires: their lowest bits first, then their next bits, and so on. */
    void finish(Table table, int count, Wires out);
}
