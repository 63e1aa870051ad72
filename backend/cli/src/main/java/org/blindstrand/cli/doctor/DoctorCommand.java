package org.blindstrand.cli.doctor;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.nodes.NodeSettingsOptions;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RefusedException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "doctor",
        description = "Check this node's settings, keys, database and addresses. Give it the options that serve gets.",
        sortOptions = false)
public final class DoctorCommand implements Callable<Integer> {
    @Mixin
    private NodeSettingsOptions settings = new NodeSettingsOptions();

    @Option(
            names = "--invitation",
            paramLabel = "TEXT",
            description = "Also try to reach this invitation's node. With - it is read from stdin.")
    private @Nullable String invitation;

    @Override
    public Integer call() throws IOException {
        Optional<Invitation> parsed = invitation == null ? Optional.empty() : Optional.of(parse(invitation));
        var findings = new CheckPrinter(System.out);
        NodeSettings.load(settings.properties(), findings).ifPresent(context -> {
            try (context) {
                var checks = new NodeChecks(context, findings);
                checks.checkNode();
                parsed.ifPresent(checks::checkInvitation);
            }
        });
        return findings.anyProblem() ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private static Invitation parse(String argument) throws IOException {
        try {
            return Invitation.parse(new Terminal().readInvitation(argument));
        } catch (RefusedException _) {
            throw new BadInputException(
                    "--invitation is not a whole invitation. Copy it again, from `blindstrand1_` to its end.");
        }
    }
}
