package org.blindstrand.cli.client;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.StringHttpMessageConverter;

/**
 * Prints a reply's text on stdout, and gives the caller none of it, since a table may be larger than the heap. It passes
 * through a file, so that a reply which breaks off prints nothing, and a pager does not keep the node waiting.
 */
final class PrintedText extends StringHttpMessageConverter {
    @Override
    protected String readInternal(Class<? extends String> type, HttpInputMessage reply) throws IOException {
        try (var spool =
                FileChannel.open(Files.createTempFile("blindstrand", ".table"), READ, WRITE, DELETE_ON_CLOSE)) {
            reply.getBody().transferTo(Channels.newOutputStream(spool));
            Channels.newInputStream(spool.position(0)).transferTo(System.out);
        }
        System.out.flush();
        return "";
    }
}
