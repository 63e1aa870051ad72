package org.blindstrand.cli.manage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.blindstrand.cli.client.NodeOptions;
import org.blindstrand.cli.client.PanelOptions;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.PanelDto;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "panels", description = "Store and list public references, masks, sites and loci.")
public final class PanelsCommand {
    private static final List<Column<PanelDto>> COLUMNS = List.of(
            new Column<>("id", PanelDto::getId),
            new Column<>("kind", PanelDto::getKind),
            new Column<>("name", PanelDto::getName),
            new Column<>("size", PanelDto::getSize));

    @Command(description = "Store a file as a panel. No sample's calls are kept.")
    void add(
            @Parameters(index = "0", paramLabel = "KIND", description = "reference, mask, sites or loci.") String kind,
            @Parameters(index = "1", paramLabel = "FILE") Path file,
            @Mixin Client client)
            throws IOException {
        client.print(COLUMNS, List.of(PanelOptions.upload(client.connect(), file, kind)));
    }

    @Command(description = "List your panels, newest first.")
    void list(@Mixin Client client) throws IOException {
        client.print(COLUMNS, client.connect().panels().listPanels().getItems());
    }

    @Command(description = "Delete a panel.")
    void delete(@Parameters(paramLabel = "ID") String id, @Mixin NodeOptions options) throws IOException {
        options.connect().panels().deletePanel(id);
    }
}
