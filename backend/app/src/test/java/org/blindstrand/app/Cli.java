package org.blindstrand.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.stream.Stream;

/** One finished command that ran in this process. It borrows the standard streams, so commands take turns. */
public record Cli(int status, String out, String err) {
    public static Cli run(Object... arguments) {
        return fed("", arguments);
    }

    public static synchronized Cli fed(String stdin, Object... arguments) {
        InputStream realIn = System.in;
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(stdin.getBytes(UTF_8)));
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int status = Main.run(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
            return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setIn(realIn);
            System.setOut(realOut);
            System.setErr(realErr);
        }
    }

    /** Prints to the test's report, once no other test's command has borrowed the standard output. */
    static synchronized void print(String line) {
        System.out.println(line);
    }
}
