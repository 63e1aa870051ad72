package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.Commands.call;
import static org.blindstrand.node.Commands.row;
import static org.blindstrand.node.Commands.table;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.util.Map;
import org.blindstrand.app.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ClusterCommandsTest {
    @Test
    void fromTheListToALabelTheReportAndTheTables() throws IOException {
        String genome = LabUser.freshBases(60);
        var ours = new LivingDataset(BETA, "o1", "A" + genome, "o2", "C" + genome);
        Joined joined = new LivingDataset(ALPHA, "t1", "A" + genome)
                .offerTo(BETA, Joined.LINKS, Map.of("shareLinkedNames", true));
        joined.night(ours);
        String of = "--agreement=" + joined.joined();

        String name = row(BETA, "clusters", "list", of, "--spanning").get("name");
        assertThat(row(BETA, "clusters", "label", name, "Käse", "--status", "watching", "--note", "Rang the dairy", of))
                .containsAllEntriesOf(Map.of("name", name, "label", "Käse", "status", "watching", "size", "3"));
        assertThat(table(BETA, "clusters", "list", of, "--status", "closed")).isEmpty();
        assertThat(row(BETA, "clusters", "list", of, "--threshold", 0)).containsEntry("size", "2");
        Cli shown = call(BETA, "clusters", "show", name.replace('-', ' '), of);
        assertThat(shown.err()).contains("Rang the dairy", "History:");
        assertThat(shown.out().lines()).hasSize(4);

        assertThat(row(BETA, "clusters", "changes", of, "--since", "2020-01-01T00:00+01:00"))
                .containsAllEntriesOf(Map.of("change", "new", "name", name, "added", "3"));
        assertThat(call(BETA, "clusters", "changes", of, "--html", "--notes", "--column", "city, region")
                        .out())
                .startsWith("<!doctype html>")
                .contains("Käse", "Rang the dairy", "<th>city, region</th>");
        assertThat(table(BETA, "clusters", "export", "partitions", of, "--stricter", "0").stream()
                        .filter(member -> member.get("sequence").equals("o2")))
                .containsExactly(Map.of("sequence", "o2", "single-0x1.0", "singleton_1", "single-1x1.0", name));
        assertThat(table(BETA, "clusters", "export", "links", of, "--cluster", name))
                .hasSize(3);

        assertThat(call(BETA, "clusters", "list").err()).contains("Give one of --network");
        Cli badDay = call(BETA, "clusters", "changes", of, "--since", "02/03/2026");
        assertThat(badDay.status()).isEqualTo(2);
        assertThat(badDay.err()).contains("2026-03-02");
    }
}
