package org.blindstrand.node.agreements;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.datasets.DatasetUses;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.panels.PanelUses;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** An agreement keeps its dataset and its panels from being deleted until it is revoked. */
@Component
record OpenAgreements(JdbcClient db, Grants grants) implements DatasetUses, PanelUses {
    @Override
    public List<String> describeOpenWith(UUID dataset) {
        return grants.offering(dataset).stream()
                .map(grant -> db.sql(
                                "select 'the agreement with ' || coalesce(partner_name, ?) || ' (' || id || ')' from agreements where id = ?")
                        .params(grant.key().orElseThrow(), grant.id())
                        .query(String.class)
                        .single())
                .toList();
    }

    @Override
    public List<Terms> openTermsOf(UUID owner) {
        return grants.agreementsOf(owner).stream()
                .filter(grant -> !grant.isRevoked())
                .map(Grant::terms)
                .toList();
    }
}
