package org.blindstrand.node.comparisons;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.panels.PanelUses;
import org.springframework.stereotype.Component;

@Component
record OpenPanels(Comparisons comparisons, Grants grants) implements PanelUses {
    @Override
    public List<Terms> openTermsOf(UUID owner) {
        return comparisons.openGrantsOf(owner).stream()
                .flatMap(id -> grants.find(id).stream())
                .map(Grant::terms)
                .toList();
    }
}
