package org.blindstrand.node.receipts;

import java.util.List;
import org.blindstrand.engine.PairResult;

/** What a comparison found, as it is stored and committed to. */
public record Result(List<PairResult> pairs) {}
