package org.blindstrand.node.comparisons;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.panels.PanelUses;
import org.springframework.stereotype.Component;

@Component
record OpenPanels(Comparisons comparisons, Grants grants) implements PanelUses {
    @Override
    public boolean isInOpenComparison(UUID owner, String panel) {
        return comparisons.openGrantsOf(owner).stream()
                .flatMap(id -> grants.find(id).stream())
                .map(Grant::terms)
                .anyMatch(terms ->
                        terms.panel().equals(Optional.of(panel)) || terms.mask().equals(Optional.of(panel)));
    }
}
