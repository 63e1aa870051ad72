package org.blindstrand.engine.compare.metric;

import java.util.Optional;

/** Turns a private record into what its metric's circuit takes. */
public interface Encoder {
    byte[] encode(byte[] record);

    /** A refusal that names a position counts from {@code offset}. */
    default byte[] encode(byte[] record, int offset) {
        return encode(record);
    }

    /** The length that the other party learns. */
    int publicLength(byte[] codes);

    /** The largest public length. */
    int longest();

    /** About how much heap a party needs to hold a record, for each of its public length. */
    int heapPerSymbol();

    /** Empty unless a record's codes stand for the letters of an alphabet, one for one. */
    Optional<Symbols> symbols();
}
