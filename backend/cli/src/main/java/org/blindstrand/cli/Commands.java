package org.blindstrand.cli;

import java.io.IOException;
import org.blindstrand.cli.client.NodeRefusal;
import org.springframework.web.client.RestClientException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParseResult;

/** Runs a command line, and turns its failure into a message and an exit status. */
public final class Commands {
    private Commands() {}

    /** Returns the exit status. */
    public static int run(CommandLine command, String... args) {
        return command.setExpandAtFiles(false) // A file's name may begin with @.
                .setExecutionExceptionHandler(Commands::report)
                .execute(args);
    }

    /** Failures that a user can mend get one line. Any other is a bug, and keeps its stack trace. */
    private static int report(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (!(failure instanceof BadInputException
                || failure instanceof IOException
                || failure instanceof RestClientException)) {
            throw failure;
        }
        command.getErr().println("blindstrand: " + Output.describe(failure));
        boolean isBadInput = failure instanceof BadInputException
                || (failure instanceof NodeRefusal refusal && refusal.isCallersFault());
        return isBadInput ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }
}
