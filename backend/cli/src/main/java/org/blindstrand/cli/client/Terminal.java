package org.blindstrand.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.node.api.FindingDto;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.ObjectWriter;

/** Talks to the user. The other lab chooses some of the text, so none of it may carry a control character. */
public final class Terminal {
    public static final String INVITATION_HELP = "The invitation, or - to read it from stdin.";

    private final BufferedReader stdin = lines(System.in);
    private boolean isStdinUsedUp;

    public static void say(String line) {
        System.err.println(PlainText.printable(line));
    }

    public static void say(@Nullable List<FindingDto> findings) {
        FindingLines.of(findings).forEach(Terminal::say);
    }

    /** One line of ASCII on stdout. */
    public static void printJson(Object value) {
        printJsonLines(List.of(value));
    }

    public static void printJsonLines(List<?> values) {
        ObjectWriter json = Json.MAPPER
                .writer()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .without(StreamWriteFeature.FLUSH_PASSED_TO_STREAM);
        PrintStream out = bufferedStdout();
        for (Object value : values) {
            json.writeValue(out, value);
            out.write('\n');
        }
        out.flush();
    }

    public static void printLines(Iterable<String> lines) {
        PrintStream out = bufferedStdout();
        lines.forEach(out::println);
        out.flush();
    }

    /** In UTF-8, which a scheduler's bare locale would otherwise replace. Java's own calls the system for each line. */
    private static PrintStream bufferedStdout() {
        return new PrintStream(new BufferedOutputStream(System.out, 1 << 16), false, UTF_8);
    }

    /** The JDK can tell only whether both stdin and stdout are terminals, so a shell is asked about one stream. */
    static boolean isTerminal(int descriptor) {
        try {
            return new ProcessBuilder("sh", "-c", "test -t " + descriptor)
                            .inheritIO()
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException _) {
            return false;
        }
    }

    /** The argument itself, or stdin if that is a hyphen. */
    public String readInvitation(String argument) throws IOException {
        if (!argument.equals("-")) {
            return argument;
        } else if (isTerminal(0)) {
            System.err.print("Invitation: ");
            return Objects.requireNonNullElse(stdin.readLine(), "");
        }
        isStdinUsedUp = true;
        return invitationIn(stdin.readAllAsString());
    }

    /** It may come by itself, or in the table or the JSON that another command has printed. */
    static String invitationIn(String text) {
        List<String> lines = text.strip().lines().toList();
        if (lines.isEmpty()) {
            return text;
        }
        int column = List.of(lines.getFirst().split("\t", -1)).indexOf("invitation");
        if (column < 0 && !lines.getFirst().startsWith("{")) {
            return text;
        }
        List<String> found = lines.stream()
                .skip(column < 0 ? 0 : 1)
                .map(line -> column < 0
                        ? invitationInJson(line)
                        : Stream.of(line.split("\t", -1))
                                .skip(column)
                                .findFirst()
                                .orElse(""))
                .filter(invitation -> !invitation.isEmpty())
                .toList();
        if (found.size() != 1) {
            throw new BadInputException("Stdin holds " + found.size() + " invitations. Give one.");
        }
        return found.getFirst();
    }

    private static String invitationInJson(String line) {
        try {
            return Json.MAPPER.readTree(line).path("invitation").asString("");
        } catch (JacksonException _) {
            throw new BadInputException("JSON on stdin must have each object on one line, as --json prints it.");
        }
    }

    public boolean confirm(String question) throws IOException {
        System.err.print(question + " [y/N] ");
        String answer = isStdinUsedUp ? readFromKeyboard() : stdin.readLine();
        if (answer == null) {
            System.err.println();
            throw new BadInputException("There is nobody to ask. Give --yes to accept unasked.");
        }
        return answer.strip().matches("(?i)y|yes");
    }

    private static @Nullable String readFromKeyboard() {
        try (BufferedReader keyboard = lines(new FileInputStream("/dev/tty"))) {
            return keyboard.readLine();
        } catch (IOException _) {
            return null;
        }
    }

    private static BufferedReader lines(InputStream in) {
        return new BufferedReader(new InputStreamReader(in, UTF_8));
    }
}
