package org.blindstrand.engine.compare.plan;

/** The most records of the proposer, and of the responder, in one unit. */
public record TileSize(int rows, int columns) {}
