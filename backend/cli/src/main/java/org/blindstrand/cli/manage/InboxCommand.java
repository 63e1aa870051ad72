package org.blindstrand.cli.manage;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.InboxItemDto;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(name = "inbox", description = "List the invitations that confirmed partners have delivered.")
public final class InboxCommand implements Callable<Integer> {
    private static final List<Column<InboxItemDto>> COLUMNS = List.of(
            new Column<>("partner", item -> item.getSender().getName()),
            new Column<>("partner_key", item -> item.getSender().getFingerprint()),
            new Column<>("kind", item -> item.getIsAgreement() ? "agreement" : "comparison"),
            new Column<>("received", InboxItemDto::getReceivedAt),
            new Column<>("expires", InboxItemDto::getExpiresAt),
            new Column<>("invitation", InboxItemDto::getInvitation));

    @Mixin
    private Client client = new Client();

    @Override
    public Integer call() throws IOException {
        client.print(COLUMNS, client.connect().inbox().listInbox().getItems());
        return ExitCode.OK;
    }
}
