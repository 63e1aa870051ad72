package org.blindstrand.app;

import java.util.List;
import org.blindstrand.cli.Commands;
import org.blindstrand.cli.circuit.CircuitCommand;
import org.blindstrand.cli.client.AcceptCommand;
import org.blindstrand.cli.client.HttpClients;
import org.blindstrand.cli.client.InviteCommand;
import org.blindstrand.cli.compare.CompareCommand;
import org.blindstrand.cli.doctor.DoctorCommand;
import org.blindstrand.cli.manage.AgreementsCommand;
import org.blindstrand.cli.manage.ClustersCommand;
import org.blindstrand.cli.manage.ComparisonCommands;
import org.blindstrand.cli.manage.DatasetsCommand;
import org.blindstrand.cli.manage.InboxCommand;
import org.blindstrand.cli.manage.LinksCommand;
import org.blindstrand.cli.manage.MetadataCommand;
import org.blindstrand.cli.manage.NetworksCommand;
import org.blindstrand.cli.manage.PanelsCommand;
import org.blindstrand.cli.manage.PartnersCommand;
import org.blindstrand.cli.manage.PlanCommand;
import org.blindstrand.cli.manage.QueryCommand;
import org.blindstrand.cli.manage.WebhooksCommand;
import org.blindstrand.cli.nodes.AdminCommand;
import org.blindstrand.cli.nodes.ChildNodeCommand;
import org.blindstrand.cli.nodes.DemoCommand;
import org.blindstrand.cli.nodes.RelayCommand;
import org.blindstrand.cli.nodes.ServeCommand;
import org.blindstrand.cli.verify.VerifyCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The jar's entry point. Spring starts only in the commands that run a node. */
@Command(
        name = "blindstrand",
        description = "Two labs learn how alike their sequences are, and nothing else.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT)
public final class Main {
    private static final int JAVA = 25;

    private Main() {}

    public static void main(String[] args) {
        // This module is compiled for Java 17, so that an older Java gets as far as saying so.
        if (Runtime.version().feature() < JAVA) {
            System.err.println(
                    "blindstrand: This is Java " + Runtime.version().feature() + ", and Blindstrand needs Java " + JAVA
                            + " or later. Install that, or use the archive, which has its own.");
            System.exit(1);
        }
        int status = run(args);
        HttpClients.closeAll();
        System.exit(status);
    }

    /** Returns the exit status. */
    static int run(String... args) {
        // Reading the options of all commands takes longer than most commands do.
        List<Class<?>> named = subcommands().stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        var root = new CommandLine(new Main());
        (named.isEmpty() ? subcommands() : named).forEach(root::addSubcommand);
        return Commands.run(root, args);
    }

    /** This is no constant, since an older Java could not load them. */
    private static List<Class<?>> subcommands() {
        return List.of(
                DemoCommand.class,
                ServeCommand.class,
                AdminCommand.class,
                DoctorCommand.class,
                RelayCommand.class,
                DatasetsCommand.class,
                MetadataCommand.class,
                PanelsCommand.class,
                PlanCommand.class,
                InviteCommand.class,
                AcceptCommand.class,
                ComparisonCommands.Status.class,
                ComparisonCommands.Result.class,
                ComparisonCommands.Cancel.class,
                PartnersCommand.class,
                AgreementsCommand.class,
                QueryCommand.class,
                NetworksCommand.class,
                LinksCommand.class,
                ClustersCommand.class,
                InboxCommand.class,
                WebhooksCommand.class,
                VerifyCommand.class,
                CompareCommand.class,
                CircuitCommand.class,
                ChildNodeCommand.class,
                RehearsalCommand.class);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Blindstrand " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
