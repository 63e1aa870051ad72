package org.blindstrand.formats.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.blindstrand.formats.samples.Varints;

/** Bytes, texts and lists, each after its length. */
final class Packing {
    /** Nearly every allele is one letter. */
    private static final String[] LETTERS =
            IntStream.range(0, 128).mapToObj(Character::toString).toArray(String[]::new);

    private Packing() {}

    static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
        Varints.write(out, bytes.length);
        out.writeBytes(bytes);
    }

    static byte[] readBytes(ByteBuffer in) {
        byte[] bytes = new byte[Varints.read(in)];
        in.get(bytes);
        return bytes;
    }

    static void writeText(ByteArrayOutputStream out, String text) {
        writeBytes(out, text.getBytes(UTF_8));
    }

    static String readText(ByteBuffer in) {
        byte[] bytes = readBytes(in);
        return bytes.length == 1 && bytes[0] >= 0 ? LETTERS[bytes[0]] : new String(bytes, UTF_8);
    }

    static <T> void writeList(ByteArrayOutputStream out, Collection<T> items, Consumer<T> write) {
        Varints.write(out, items.size());
        items.forEach(write);
    }

    static <T> List<T> readList(ByteBuffer in, Supplier<T> read) {
        int count = Varints.read(in);
        List<T> items = new ArrayList<>(count);
        while (items.size() < count) {
            items.add(read.get());
        }
        return items;
    }
}
