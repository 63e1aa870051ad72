package org.blindstrand.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Writer;
import org.blindstrand.node.web.Json;

/** The child's end of a {@link ChildJvm}. */
public final class ParentJvm {
    private final BufferedReader fromParent = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private final PrintStream toParent = new PrintStream(System.out, true, UTF_8);

    private ParentJvm() {}

    /** Takes standard output for messages, and sends whatever else is printed to the log. */
    public static ParentJvm attach() {
        ParentJvm parent = new ParentJvm();
        System.setOut(System.err);
        return parent;
    }

    public <T> T receive(Class<T> type) throws IOException {
        String line = fromParent.readLine();
        if (line == null) {
            throw new EOFException("The parent process has gone.");
        }
        return Json.MAPPER.readValue(line, type);
    }

    public void send(Object message) {
        toParent.println(Json.MAPPER.writeValueAsString(message));
    }

    /** Returns when the parent dismisses this process, or dies. */
    public void awaitDismissal() {
        try {
            fromParent.transferTo(Writer.nullWriter());
        } catch (IOException _) {
            // A broken pipe means the same.
        }
    }
}
