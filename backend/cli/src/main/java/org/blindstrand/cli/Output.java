package org.blindstrand.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.PlainText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes text fit for a terminal. */
public final class Output {
    private Output() {}

    /** Without Spring to set it up, the log would print every library's debugging, headers included. */
    public static void logWarningsOnly() {
        ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME))
                .setLevel(ch.qos.logback.classic.Level.WARN);
    }

    public static String json(Object value) {
        return Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value);
    }

    /** The JDK's commonest file errors give the path as their whole message, so the cause is added here. */
    public static String describe(Throwable failure) {
        String message = PlainText.printable(Objects.requireNonNullElseGet(failure.getMessage(), failure::toString));
        return switch (failure) {
            case NoSuchFileException _ -> message + ": No such file.";
            case AccessDeniedException _ -> message + ": Permission denied.";
            case FileAlreadyExistsException _ -> message + ": A file is in the way.";
            default -> message;
        };
    }
}
