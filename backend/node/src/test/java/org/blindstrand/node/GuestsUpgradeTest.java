package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.blindstrand.node.access.Account;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class GuestsUpgradeTest {
    private static final Path SAVED = Path.of("src/test/resources/release-2/north");

    /** The saved lab's open invitation stands in for a guest's. */
    @Test
    void aLinkThatAGuestMadeBeforeTheUpgradeEndsAndSaysWhy() throws Exception {
        DataSource database = RestoredLab.restoreDatabase(SAVED);
        JdbcClient db = JdbcClient.create(database);
        List<UUID> open = db.sql("update comparisons set owner_id = ? where state = 'invited' returning id")
                .param(Account.GUESTS)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();

        RestoredLab.upgrade(database, SAVED).migrate();

        assertThat(db.sql("select id from comparisons where state = 'failed' and error_code = 'upgraded'")
                        .query(UUID.class)
                        .list())
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(open);
    }
}
