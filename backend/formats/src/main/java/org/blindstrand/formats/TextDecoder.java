package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_32BE;
import static java.nio.charset.StandardCharsets.UTF_32LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.HexFormat;

/** Decodes UTF-16 or UTF-32 if the first bytes show it, and otherwise UTF-8, with Windows-1252 for stray bytes. */
final class TextDecoder {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final int BUFFER = 8192;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER);
    private boolean ended;

    TextDecoder(InputStream in, byte[] head) {
        this.in = in;
        decoder = charset(head).newDecoder();
    }

    /** The next stretch of text, valid until the next call. It is empty only at the end. */
    CharBuffer next() throws IOException {
        chars.clear();
        while (true) {
            while (decoder.decode(bytes, chars, ended).isError()) {
                if (decoder.charset().equals(UTF_8)) {
                    chars.put(new String(new byte[] {bytes.get()}, WINDOWS));
                } else if (chars.position() > 0) {
                    break; // The text up to the fault goes first, so that the refusal names the right line.
                } else {
                    throw new DamagedBytesException("the " + decoder.charset() + " text is cut short or corrupt");
                }
            }
            if (chars.position() > 0 || ended) {
                return chars.flip();
            }
            int read = in.read(bytes.compact().array(), bytes.position(), bytes.remaining());
            ended = read < 0;
            bytes.position(bytes.position() + Math.max(read, 0)).flip();
        }
    }

    /** Without a byte-order mark the zero bytes tell, since every format begins with an ASCII character. */
    private static Charset charset(byte[] head) {
        String start = HexFormat.of().formatHex(head, 0, Math.min(4, head.length));
        if (start.matches("(fffe|..00)0000")) {
            return UTF_32LE;
        } else if (start.matches("0000(feff|00..)")) {
            return UTF_32BE;
        } else if (start.matches("fffe.*|(..00)+")) {
            return UTF_16LE;
        }
        return start.matches("feff.*|(00..)+") ? UTF_16BE : UTF_8;
    }
}
