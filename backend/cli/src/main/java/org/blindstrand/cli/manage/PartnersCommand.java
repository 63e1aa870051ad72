package org.blindstrand.cli.manage;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.blindstrand.cli.client.NodeOptions;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.PartnerDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "partners", description = "List, confirm and distrust other labs' keys.")
public final class PartnersCommand {
    private static final List<Column<PartnerDto>> COLUMNS = List.of(
            new Column<>("key", partner -> partner.getLab().getFingerprint()),
            new Column<>("name", partner -> partner.getLab().getName()),
            new Column<>("status", partner -> partner.getStanding().getStatus()),
            new Column<>(
                    "confirmed",
                    partner -> Objects.requireNonNullElse(partner.getStanding().getConfirmed(), false)),
            new Column<>("distrusted", partner -> partner.getStanding().getDistrustedAt() != null),
            new Column<>("cheated", partner -> partner.getStanding().getCheatedAt() != null),
            new Column<>("address", PartnerDto::getAddress),
            new Column<>("last_seen", PartnerDto::getLastSeenAt));

    @Command(description = "List the labs that you have met.")
    void list(@Mixin Client client) throws IOException {
        client.print(COLUMNS, client.connect().partners().listPartners().getItems());
    }

    @Command(description = "Show your own node's key, name and address, which a partner or a coordinator needs.")
    void self(@Mixin Client client) throws IOException {
        client.print(
                List.of(
                        new Column<>("key", LabDto::getFingerprint),
                        new Column<>("name", LabDto::getName),
                        new Column<>("url", LabDto::getPeerUrl)),
                List.of(client.connect().lab().getNode()));
    }

    @Command(description = "Note that you have checked a key with its lab. It can then deliver to your inbox.")
    void confirm(
            @Parameters(paramLabel = "FINGERPRINT") String key,
            @Option(
                            names = "--name",
                            paramLabel = "NAME",
                            description = "The lab's name, for a key that your node has not met.")
                    @Nullable
                    String name,
            @Mixin Client client)
            throws IOException {
        client.print(COLUMNS, List.of(client.connect().partners().confirmPartner(key, name)));
    }

    @Command(description = "Refuse new comparisons with a key, for every account.")
    void distrust(@Parameters(paramLabel = "FINGERPRINT") String key, @Mixin NodeOptions options) throws IOException {
        options.connect().partners().distrustPartner(key);
    }
}
