package org.blindstrand.node.comparisons;

import java.util.List;
import org.blindstrand.formats.Selection;
import org.jspecify.annotations.Nullable;

/** What the indexes in a result stand for. The partner's names are empty unless it shares them. */
public record ComparedRecords(@Nullable Selection selection, List<String> names, List<String> partnerNames) {
    /** The index in this lab's dataset. */
    public int number(int index) {
        List<Integer> selected = selection == null ? null : selection.records();
        return selected == null ? index : selected.get(index);
    }

    public @Nullable String partnerName(int index) {
        return index < partnerNames.size() && !partnerNames.get(index).isEmpty() ? partnerNames.get(index) : null;
    }
}
