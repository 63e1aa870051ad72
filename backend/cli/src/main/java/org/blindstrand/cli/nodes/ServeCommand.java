package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import org.blindstrand.cli.Output;
import org.blindstrand.node.NodeApplication;
import org.blindstrand.node.access.OperatorAccess;
import org.blindstrand.node.lab.ThisLab;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Run one lab's node.", sortOptions = false)
public final class ServeCommand implements Callable<Integer> {
    @Mixin
    private NodeSettingsOptions settings = new NodeSettingsOptions();

    @Option(
            names = "--no-link",
            description = "Print no sign-in link, as where the output is logged. `admin link` gives one.")
    private boolean noLink;

    @Override
    public Integer call() throws IOException, InterruptedException {
        ConfigurableApplicationContext node = start(settings.properties());
        OperatorAccess access = node.getBean(OperatorAccess.class);
        if (!noLink && !access.anAdministratorCanSignIn()) {
            System.out.printf(
                    "%nThe node is ready. Sign in and set a password with this link, which works once:%n%n  %s%n%n",
                    access.newSignInLink());
        } else {
            System.out.printf(
                    "The node is ready at %s. `blindstrand admin link` signs its administrator in.%n",
                    node.getBean(ThisLab.class).url());
        }
        Thread.currentThread().join(); // A signal ends the JVM, and Spring's shutdown hook stops the node.
        return ExitCode.OK;
    }

    static ConfigurableApplicationContext start(Map<String, Object> properties) throws IOException {
        try {
            return NodeApplication.start(properties);
        } catch (RuntimeException e) {
            throw new IOException(
                    "The node did not start: " + Output.describe(NestedExceptionUtils.getMostSpecificCause(e)), e);
        }
    }
}
