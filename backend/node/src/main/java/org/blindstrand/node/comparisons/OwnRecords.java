package org.blindstrand.node.comparisons;

import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.Selection;
import org.jspecify.annotations.Nullable;

/** The records that this lab brings to a comparison, without their symbols. */
public record OwnRecords(
        UUID datasetId,
        String datasetName,
        @Nullable Selection selection,
        List<String> names,
        List<Integer> lengths,
        List<String> notices) {}
