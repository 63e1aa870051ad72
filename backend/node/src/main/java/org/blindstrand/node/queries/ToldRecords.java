package org.blindstrand.node.queries;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.messages.Legend;
import org.blindstrand.node.sharing.SharedFacts;
import org.springframework.stereotype.Component;

/** What an agreement's legends would tell the partner under some choice. It makes the legends themselves, so it cannot differ from them. */
@Component
public record ToldRecords(AgreementUses uses, Legends legends, Comparisons comparisons) {
    /** By this lab's dataset and record. */
    public Map<UUID, SortedMap<Integer, SharedFacts.Facts>> of(Grant grant, SharedFacts.Choice choice) {
        List<AgreementUses.Use> succeeded = uses.held(grant.id()).stream()
                .filter(use -> use.state() == ComparisonState.SUCCEEDED)
                .toList();
        Map<UUID, SortedMap<Integer, SharedFacts.Facts>> told = new TreeMap<>();
        legends.forEachOwn(grant, choice, succeeded, (use, legend) -> {
            List<Integer> compared = comparisons.selectedRecords(use.comparison());
            for (Legend.Entry entry : legend.entries()) {
                if (!entry.withdrawn() && !compared.isEmpty()) {
                    told.computeIfAbsent(use.dataset(), _ -> new TreeMap<>())
                            .put(
                                    compared.get(entry.index()),
                                    new SharedFacts.Facts(
                                            entry.name(), legend.columns().valuesOf(entry.index())));
                }
            }
        });
        return told;
    }
}
