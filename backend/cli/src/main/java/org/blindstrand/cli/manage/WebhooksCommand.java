package org.blindstrand.cli.manage;

import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.blindstrand.cli.client.NodeOptions;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.WebhookDto;
import org.blindstrand.node.api.WebhookRequestDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "webhooks", description = "Have your node post events to an address.")
public final class WebhooksCommand {
    private static final List<Column<WebhookDto>> COLUMNS = List.of(
            new Column<>("id", WebhookDto::getId),
            new Column<>("url", WebhookDto::getUrl),
            new Column<>("events", webhook -> String.join(" ", webhook.getEvents())),
            new Column<>("secret", WebhookDto::getSecret),
            new Column<>("last_tried", WebhookDto::getLastTriedAt),
            new Column<>("last_failure", WebhookDto::getLastFailure));

    @Command(description = "Add a webhook, and print its secret this once.")
    void add(
            @Parameters(paramLabel = "ADDRESS") String address,
            @Option(
                            names = "--event",
                            paramLabel = "TYPE",
                            description =
                                    "comparison.ended, links.found, clusters.changed, invitation.waiting, agreement.limit-near"
                                            + " or agreement.many-links. Repeat it for more. Default: all.")
                    @Nullable
                    List<String> events,
            @Mixin Client client)
            throws IOException {
        client.print(
                COLUMNS,
                List.of(client.connect().webhooks().addWebhook(new WebhookRequestDto(address).events(events))));
    }

    @Command(description = "List your webhooks.")
    void list(@Mixin Client client) throws IOException {
        client.print(COLUMNS, client.connect().webhooks().listWebhooks().getItems());
    }

    @Command(description = "Delete a webhook.")
    void delete(@Parameters(paramLabel = "ID") UUID id, @Mixin NodeOptions options) throws IOException {
        options.connect().webhooks().deleteWebhook(id);
    }
}
