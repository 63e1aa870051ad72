package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.Commands.call;
import static org.blindstrand.node.Commands.data;
import static org.blindstrand.node.Commands.row;
import static org.blindstrand.node.Commands.table;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.app.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class NetworkCommandsTest {
    private final String name = UUID.randomUUID().toString().substring(0, 8);
    private final String genome = "A" + LabUser.freshBases(400);

    @Test
    void fromATableOfMembersToLinksAndLeaving() throws IOException {
        String alpha = String.join("\n", data(call(ALPHA, "partners", "self"))) + "\n";
        String beta = String.join("\n", data(call(BETA, "partners", "self"))) + "\n";
        row(ALPHA, "datasets", "add", Script.file(">a1\n" + genome + "\n>a2\nC" + genome.substring(1)), "--name", name);
        row(BETA, "datasets", "add", Script.file(">b1\n" + genome + "\n>b2\nG" + genome.substring(1)), "--name", name);
        String invitation = row(
                        ALPHA,
                        "networks",
                        "make",
                        name,
                        Script.file(alpha),
                        "--reference",
                        Script.file(">r\n" + genome),
                        "--reveal",
                        "links",
                        "--threshold",
                        0)
                .get("invitation");
        row(ALPHA, "networks", "join", invitation, name, "--yes", "--share-linked-names", "--sync-every", 0);

        String roster = call(ALPHA, "networks", "members", name).out();
        Cli added = call(ALPHA, "networks", "members", name, Script.file(roster + beta), "--yes");
        assertThat(added.err()).contains("Added:       " + BETA.fingerprint()).doesNotContain(ALPHA.fingerprint());
        String terms = data(call(BETA, "networks", "preview", invitation)).getFirst();
        Cli wrongKey = call(BETA, "networks", "join", invitation, name, "--yes", "--expect-key", BETA.fingerprint());
        assertThat(wrongKey.status()).isEqualTo(2);
        assertThat(wrongKey.err()).contains("unexpected-partner");
        assertThat(row(
                        BETA,
                        "networks",
                        "join",
                        invitation,
                        name,
                        "--yes",
                        "--sync-every",
                        0,
                        "--records-per-week",
                        7,
                        "--expect-key",
                        ALPHA.fingerprint(),
                        "--expect-terms",
                        Script.file(terms)))
                .containsAllEntriesOf(Map.of("state", "active", "records_per_week", "7", "sync_every_hours", "0"));

        assertThat(call(ALPHA, "networks", "consent", name, "--yes", "--expect-key", ALPHA.fingerprint())
                        .status())
                .isEqualTo(2);
        Cli declined = ClientCommandsTest.call(ALPHA, "n\n", "networks", "consent", name);
        assertThat(declined.status()).isEqualTo(1);
        assertThat(declined.err()).containsSubsequence(BETA.fingerprint(), "invents isolates", "Consent?");
        assertThat(call(BETA, "networks", "sync", name, "--patience", 0).status())
                .isNotZero();
        assertThat(table(ALPHA, "networks", "show", name))
                .extracting(member -> member.get("state"))
                .containsExactly("self", "needs-consent");
        String inGroups = BETA.fingerprint().replaceAll("....", "$0 ");
        table(ALPHA, "networks", "consent", name, "--yes", "--expect-key", inGroups);

        assertThat(row(BETA, "networks", "sync", name))
                .containsAllEntriesOf(Map.of("record", "b1", "partner_record", "a1", "value", "0"));
        assertThat(row(ALPHA, "links", "--network", name)).containsEntry("record", "a1");
        String shown = String.join("\n", data(call(ALPHA, "networks", "show", name))) + "\n";
        assertThat(call(ALPHA, "networks", "members", name, Script.file(shown)).err())
                .contains("these members already");

        row(BETA, "metadata", "add", name, Script.file("name,source\nb1,milk\nb2,ham\n"));
        row(BETA, "networks", "change", name, "--share-columns", "source");
        assertThat(row(BETA, "networks", "sharing", name))
                .containsAllEntriesOf(Map.of("role", "partner", "record", "b1", "source", "milk"));

        assertThat(row(BETA, "networks", "pause", name)).containsEntry("state", "paused");
        assertThat(row(BETA, "networks", "change", name, "--pause-at-links", 5, "--first-records", 9))
                .containsAllEntriesOf(Map.of("state", "paused", "pause_at_links", "5", "first_records", "9"));
        assertThat(row(BETA, "networks", "change", name, "--report-clusters"))
                .containsEntry("reports_clusters", "true");
        assertThat(row(BETA, "networks", "resume", name))
                .containsAllEntriesOf(Map.of("state", "active", "reports_clusters", "true"));
        assertThat(row(BETA, "networks", "change", name, "--no-report-clusters"))
                .containsEntry("reports_clusters", "false");
        assertThat(ClientCommandsTest.call(BETA, "n\n", "networks", "leave", name)
                        .status())
                .isEqualTo(1);
        assertThat(table(BETA, "links", "--network", name)).hasSize(1);
        assertThat(table(BETA, "networks", "list"))
                .extracting(network -> network.get("name"))
                .contains(name);
        assertThat(row(BETA, "networks", "leave", name, "--yes")).containsEntry("state", "left");
        assertThat(table(BETA, "links", "--network", name)).isEmpty();
        row(ALPHA, "networks", "leave", name, "--yes");
    }

    @Test
    void aFaultInTheTableIsNamedWithItsFileAndLine() throws IOException {
        var members = Script.file("name,key,url\nNorth,12ab,https://north.example\n");
        Cli refused = call(ALPHA, "networks", "make", name, members);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(members + ": Line 2: the key of North");
    }
}
