package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.blindstrand.cli.ParentJvm;
import org.blindstrand.node.access.OperatorAccess;
import org.blindstrand.node.lab.ThisLab;
import org.springframework.context.ConfigurableApplicationContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/** One node of a {@link LocalNodes}. Its secrets go to the parent through a pipe, never into the log. */
@Command(name = ChildNodeCommand.NAME, hidden = true)
public final class ChildNodeCommand implements Callable<Integer> {
    static final String NAME = "child-node";

    record Settings(String name, String dataDir, int port, Map<String, String> more) {}

    @Override
    public Integer call() throws IOException {
        ParentJvm parent = ParentJvm.attach();
        Settings settings = parent.receive(Settings.class);
        Map<String, Object> properties = new HashMap<>(settings.more());
        properties.putAll(Map.of(
                "spring.config.location", "classpath:/", // Ignores a real lab's settings in the working directory.
                "blindstrand.name", settings.name(),
                "blindstrand.data-dir", settings.dataDir(),
                "server.address", Ports.HOST,
                "server.port", settings.port()));
        try (ConfigurableApplicationContext node = ServeCommand.start(properties)) {
            OperatorAccess access = node.getBean(OperatorAccess.class);
            parent.send(new NodeAccess(
                    settings.name(),
                    node.getBean(ThisLab.class).url().toString(),
                    access.newToken("demo"),
                    access.newSignInLink().toString()));
            parent.awaitDismissal();
        }
        return ExitCode.OK;
    }
}
