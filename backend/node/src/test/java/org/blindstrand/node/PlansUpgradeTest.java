package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javax.sql.DataSource;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.Role;
import org.blindstrand.node.partners.Networks;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class PlansUpgradeTest {
    private static final Path SAVED = Path.of("src/test/resources/release-2/north");

    @Test
    void aPolicyWithoutSilentTransfersAndAMeasuredNetworkOutliveTheUpgrade() throws Exception {
        DataSource database = RestoredLab.restoreDatabase(SAVED);
        JdbcClient db = JdbcClient.create(database);
        db.sql("delete from policy").update();
        db.sql("insert into policy (policy, silent_transfers) values ('{}', false)")
                .update();
        db.sql("insert into partners (fingerprint, name, megabits, round_trip_ms) values ('key', 'A lab', 940, 2)")
                .update();

        RestoredLab.upgrade(database, SAVED).migrate();

        assertThat(db.sql("select excluded_assumptions::text from policy")
                        .query(String.class)
                        .single())
                .isEqualTo("{lpn}");
        assertThat(new Networks(db).to("key", Role.PROPOSER)).contains(new Network(940, 2));
        assertThat(new Networks(db).needsProbe("key")).isTrue();
    }
}
