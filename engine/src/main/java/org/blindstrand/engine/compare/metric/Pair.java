package org.blindstrand.engine.compare.metric;

/** The proposer's record and the responder's, and the part of their matrix to compute. */
public record Pair(InputRecord rows, InputRecord columns, Band band) {}
