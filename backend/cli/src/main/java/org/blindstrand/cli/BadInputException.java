package org.blindstrand.cli;

import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** An argument, or a file that one names, is at fault. The command exits with status 2. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public static BadInputException in(Path file, Exception cause) {
        boolean namesTheFile = cause instanceof FileSystemException;
        return new BadInputException((namesTheFile ? "" : file + ": ") + Output.describe(cause));
    }
}
