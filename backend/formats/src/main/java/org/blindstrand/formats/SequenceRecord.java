package org.blindstrand.formats;

/** One named sequence, as it stood in a file. Both the name and the symbols are private to their lab. */
@SuppressWarnings("ArrayRecordComponent") // Genomes are too large to copy or box; equality is never asked for.
public record SequenceRecord(String name, byte[] symbols) {
    @Override
    public String toString() {
        return "SequenceRecord[" + symbols.length + " symbols]";
    }
}
