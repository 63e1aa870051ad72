package org.blindstrand.formats.archives;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.blindstrand.formats.FormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class ArchiveTest {
    private static final int LIMIT = 1 << 20;

    @TempDir
    Path folder;

    /** Takes paths and contents in turn. */
    public static byte[] zip(String... files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (int i = 0; i < files.length; i += 2) {
                zip.putNextEntry(new ZipEntry(files[i]));
                zip.write(files[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private Archive open(byte[] zip) throws IOException {
        return Archive.open(new ByteArrayInputStream(zip), folder, LIMIT, _ -> {});
    }

    private String read(byte[] zip, String path) throws IOException {
        try (Archive archive = open(zip)) {
            return new String(archive.file(path).orElseThrow().open().readAllBytes(), ISO_8859_1);
        }
    }

    @Test
    void listsTheFilesWithoutClutter() throws IOException {
        try (Archive archive =
                open(zip("b/", "", "b\\x.fa", "", "__MACOSX/b/._x.fa", "", "a.fa", "", "a.fa.fai", ""))) {
            assertThat(archive.files()).extracting(Archive.Entry::path).containsExactly("b/x.fa", "a.fa");
        }
    }

    @Test
    void aNameKeepsItsAccentsWhereTheArchiveDoesNotSayItsEncoding() throws IOException {
        for (Charset actual : List.of(UTF_8, Charset.forName("IBM437"))) {
            var bytes = new ByteArrayOutputStream();
            try (var zip = new ZipOutputStream(bytes, ISO_8859_1)) {
                zip.putNextEntry(new ZipEntry(new String("Zürich.fa".getBytes(actual), ISO_8859_1)));
            }
            try (Archive archive = open(bytes.toByteArray())) {
                assertThat(archive.files()).extracting(Archive.Entry::path).containsExactly("Zürich.fa");
            }
        }
    }

    @Test
    void aStreamedArchiveMayStoreItsFiles() throws IOException {
        assertThat(read(
                        Base64.getDecoder()
                                .decode(
                                        "UEsDBBQACAAAAAAAIQAAAAAAAAAAAAAAAAAEAAAAYS5mYT5hCkFDR1QKUEsHCDCW2t4IAAAACAAAAFBLAQIUAxQACAAAAAAAIQAwltreCAAAAAgAAAAEAAAAAAAAAAAAAACAAQAAAABhLmZhUEsFBgAAAAABAAEAMgAAADoAAAAAAA=="),
                        "a.fa"))
                .isEqualTo(">a\nACGT\n");
    }

    @Test
    void everyCutAndAChangedBaseAreRefused() throws IOException {
        byte[] zip = zip("a.fa", "AAAAAAAA", "b.fa", "CCCC");
        for (int length = 0; length < zip.length - 2; length++) {
            byte[] cut = Arrays.copyOf(zip, length);
            assertThatThrownBy(() -> read(cut, "a.fa")).hasMessageContaining("cut short or damaged");
        }
        zip[new String(zip, ISO_8859_1).indexOf("AAAA")] = 'T';
        assertThatThrownBy(() -> read(zip, "a.fa")).hasMessageContaining("cut short or damaged");
    }

    @Test
    void aBombIsRefusedWhetherOrNotItOwnsUpToItsSize() throws IOException {
        byte[] zip = zip("a.fa", "A".repeat(LIMIT + 1));
        assertThatThrownBy(() -> open(zip)).isInstanceOf(FormatException.TooLarge.class);

        int size = new String(zip, ISO_8859_1).indexOf("PK\1\2") + 24;
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(size, 10);
        try (Archive archive = open(zip)) {
            assertThatThrownBy(() -> archive.files().getFirst().open().readNBytes(100))
                    .hasMessageContaining("damaged");
        }
    }
}
