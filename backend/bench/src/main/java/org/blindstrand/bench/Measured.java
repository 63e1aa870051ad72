package org.blindstrand.bench;

/** What a row has found. It is a record in the shape that {@code --json} prints. */
public interface Measured {
    String toText();
}
