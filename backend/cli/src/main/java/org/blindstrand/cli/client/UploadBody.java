package org.blindstrand.cli.client;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.ProxyInputStream;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.Cleanup;
import org.blindstrand.formats.FormatException;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.FileSystemResource;

/** A request's body. It lies on disk, so that it takes no memory and can be sent again. */
public final class UploadBody extends FileSystemResource {
    private final @Nullable String ownName;
    private final long size;
    private long sent;
    private boolean wasSentWhole;
    private boolean isAbandoned;

    private UploadBody(Path file, @Nullable String ownName) throws IOException {
        super(file);
        // Opens the file now, so that an unreadable file is not reported as a failure of the node.
        Files.newInputStream(file).close();
        this.ownName = ownName;
        size = Files.size(file);
    }

    /** Several files, or a folder's, go as one zip, so that they are stored all or not at all. */
    public static <T> T ofSamples(List<Path> paths, IOFunction<UploadBody, T> use) {
        Path first = paths.getFirst();
        if (paths.size() == 1
                && !Files.isDirectory(first)
                && SampleFiles.withCompanions(first).equals(paths)) {
            return ofFile(first, use);
        }
        return throughCopy(first, copy -> {
            pack(new SampleFiles(paths), copy);
            return use.apply(new UploadBody(copy, null));
        });
    }

    public static <T> T ofFile(Path file, IOFunction<UploadBody, T> use) {
        if (Files.isRegularFile(file)) {
            String name = String.valueOf(file.getFileName());
            // /dev/stdin is a regular file when the shell has redirected one, and its name says nothing.
            boolean isNamed = PlainText.isName(name) && !file.startsWith("/dev");
            return blaming(file, _ -> use.apply(new UploadBody(file, isNamed ? name : null)));
        }
        // A pipe can be read only once.
        return throughCopy(file, copy -> {
            try (OutputStream out = Files.newOutputStream(copy)) {
                Files.copy(file, out);
            }
            return use.apply(new UploadBody(copy, null));
        });
    }

    /** Null for a pipe, and for several files. */
    public @Nullable String ownName() {
        return ownName;
    }

    long size() {
        return size;
    }

    synchronized long sent() {
        return sent;
    }

    /** Stops sending. Returns true if the node can no longer get the whole body, in which case it stores nothing. */
    synchronized boolean abandon() {
        isAbandoned = !wasSentWhole;
        return isAbandoned;
    }

    @Override
    public synchronized InputStream getInputStream() throws IOException {
        sent = 0;
        return new ProxyInputStream(super.getInputStream()) {
            @Override
            protected void afterRead(int count) throws IOException {
                advance(Math.max(0, count));
            }
        };
    }

    private synchronized void advance(int count) throws IOException {
        if (isAbandoned) {
            throw new IOException("The command is being stopped");
        }
        sent += count;
        wasSentWhole |= sent >= size;
    }

    private static <T> T throughCopy(Path source, IOFunction<Path, T> use) {
        return blaming(source, _ -> {
            Path copy = Files.createTempFile("blindstrand", ".upload");
            try (var _ = new Cleanup(copy.toFile()::delete)) {
                return use.apply(copy);
            }
        });
    }

    private static <T> T blaming(Path source, IOFunction<Path, T> work) {
        try {
            return work.apply(source);
        } catch (NodeRefusal e) {
            throw e.isCallersFault() ? BadInputException.in(source, e) : e;
        } catch (IOException | FormatException e) {
            throw BadInputException.in(source, e);
        }
    }

    private static void pack(SampleFiles found, Path zip) throws IOException {
        if (!found.leftOut().isEmpty()) {
            Terminal.say("Note: Files that hold no sample are not sent: "
                    + found.leftOut().size() + ", such as " + found.leftOut().getFirst() + ".");
        }
        Map<String, Path> entries = found.byEntryName();
        try (var bar = new ProgressBar();
                var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
            int done = 0;
            for (Map.Entry<String, Path> entry : entries.entrySet()) {
                bar.showPacking(done++, entries.size());
                out.setLevel(entry.getKey().endsWith("gz") ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
                out.putNextEntry(new ZipEntry(entry.getKey()));
                Files.copy(entry.getValue(), out);
            }
        }
    }
}
