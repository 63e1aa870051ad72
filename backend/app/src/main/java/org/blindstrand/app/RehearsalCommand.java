package org.blindstrand.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.blindstrand.cli.ParentJvm;
import org.blindstrand.cli.nodes.NodeAccess;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/**
 * Runs the usual commands against a trial node, whose output it reads, so that both JVMs load the classes which
 * deploy/archive/prepare then caches. It writes files into the working directory. It must load nothing of Bouncy Castle,
 * as `compare` would: every command would then check that jar's signature at its start.
 */
@Command(name = "rehearsal", hidden = true)
final class RehearsalCommand implements Callable<Integer> {
    private static final List<String> ON_THE_NODE = List.of(
            "partners self",
            "datasets add samples",
            "datasets append samples samples",
            "datasets list",
            "datasets records samples --json",
            "metadata show samples",
            "plan --dataset samples",
            "invite --dataset samples --no-wait",
            "status",
            "agreements list",
            "networks list",
            "links",
            "inbox");

    @Override
    public Integer call() throws IOException {
        NodeAccess node = ParentJvm.attach().receive(NodeAccess.class);
        Files.writeString(Path.of("token"), node.token());
        Files.writeString(Files.createDirectory(Path.of("samples")).resolve("one.fa"), ">one\nGATTACA\n");
        String address = " --token-file token --url " + node.url();
        for (String command : ON_THE_NODE) {
            run(command + address, ExitCode.OK);
        }
        run("clusters list --dataset samples" + address, ExitCode.USAGE); // It has been compared with nothing.
        run("--help", ExitCode.OK);
        return ExitCode.OK;
    }

    private static void run(String command, int status) throws IOException {
        if (Main.run(command.split(" ")) != status) {
            throw new IOException("The rehearsal failed at `" + command + "`.");
        }
    }
}
