package org.blindstrand.node.networks;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.datasets.DatasetUses;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.panels.PanelUses;
import org.blindstrand.node.web.JsonTree;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A membership keeps its dataset and panels from being deleted. A coordinator keeps the panels for as long as it lists anybody. */
@Component
record OpenNetworks(JdbcClient db, ThisLab lab) implements DatasetUses, PanelUses {
    @Override
    public List<String> describeOpenWith(UUID dataset) {
        return db.sql("""
                select 'the network ' || name || ' (' || id || ')' from lab_networks join memberships on id = network_id
                where dataset_id = ? and state in ('active', 'paused')""").param(dataset).query((row, _) -> row.getString(1)).list();
    }

    @Override
    public List<Terms> openTermsOf(UUID owner) {
        return db.sql("""
                select m.terms from lab_networks join memberships m on id = network_id where owner_id = :owner and state in ('active', 'paused')
                union select terms from lab_networks n where owner_id = :owner and coordinator_fingerprint = :key
                and exists (select from network_members where network_id = n.id)""")
                .param("owner", owner)
                .param("key", lab.fingerprint().hex())
                .query((row, _) -> JsonTree.parseTerms(row.getString(1)))
                .list();
    }
}
