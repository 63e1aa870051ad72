package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.formats.archives.ArchiveTest.zip;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is too large or too various for the vectors. */
class SequenceFilesTest {
    @Test
    void layoutEncodingAndPackingChangeNothing() throws IOException {
        var random = new Random(4);
        for (int round = 0; round < 60; round++) {
            String bases = bases(random, 1 + random.nextInt(40_000));
            String name = "é€".repeat(1 + random.nextInt(400));
            String wrapped = bases.replaceAll(".{" + (1 + random.nextInt(90)) + "}", "$0\n");
            String text = List.of(
                            ">" + name + "\n" + wrapped,
                            "@" + name + "\n" + wrapped + "\n+\n" + wrapped.replace('A', '@'),
                            "LOCUS " + name + " " + bases.length() + " bp\nORIGIN\n" + wrapped + "\n//",
                            "ID   " + name + "; " + bases.length() + " BP.\nSQ\n" + wrapped + "\n//")
                    .get(round % 4);
            String lineEnd = List.of("\n", "\r\n", "\r").get(round % 3);
            String encoding = List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "X-UTF-32BE-BOM", "windows-1252")
                    .get(round % 5);
            byte[] bytes = text.replace("\n", lineEnd).getBytes(Charset.forName(encoding));

            SequenceFile file = read(random.nextBoolean() ? gzip(bytes) : bytes);

            assertThat(file.names()).as("round %d", round).containsExactly(name);
            assertThat(file.records().getFirst().symbols()).asString(UTF_8).isEqualTo(bases);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@a\nACGT\nAC\n+\n@III\nII",
                "LOCUS a 6 bp\nORIGIN\n 1 acgtac\n//",
                "ID   a; 6 BP.\nSQ   Sequence 6 BP;\n acgtac 6\n//"
            })
    void everyCutIsRefused(String text) throws IOException {
        for (byte[] whole : List.of(text.getBytes(UTF_8), gzip(text.getBytes(UTF_8)))) {
            assertThat(read(whole).lengths()).containsExactly(6);
            // The first few letters alone are a bare sequence.
            for (int length = 7; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> read(cut), "cut at %d", length).isInstanceOf(FormatException.class);
            }
        }
    }

    @Test
    void aGenomeOnOneLineAndAnOutbreakAreOrdinary() throws IOException {
        assertThat(read("ACGTN".repeat(1_000_000)).lengths()).containsExactly(5_000_000);

        SequenceFile outbreak = read((">same\n" + "AC-GT".repeat(6000) + "\n").repeat(100));
        assertThat(outbreak.names()).hasSize(100).doesNotHaveDuplicates();
        assertThat(outbreak.findings().stream().map(Finding::notice).toList())
                .hasSize(6)
                .last()
                .asString()
                .endsWith(": 94.");
    }

    @Test
    void limitsAreNamed() throws IOException {

        assertThatThrownBy(() -> read(">a\nA\n".repeat(500_001))).hasMessageContainingAll("1000001", "500,000 records");
        assertThatThrownBy(() -> read(">" + "n".repeat(1001) + "\nA")).hasMessageContaining("1,000 characters");
        assertThatThrownBy(() -> read(">a\n" + "A".repeat(Lines.MAX_LENGTH + 1)))
                .hasMessageStartingWith("Record 1 (a), line 2: the line is longer");
        assertThatThrownBy(() -> SequenceFiles.readText(new ByteArrayInputStream(new byte[(64 << 20) + 1]), _ -> {}))
                .isInstanceOf(FormatException.TooLarge.class);
    }

    @Test
    void aSmallFileThatUnpacksPastTheLimitIsNotReadToItsEnd() throws IOException {
        byte[] member = gzip(" ".repeat(1 << 20).getBytes(UTF_8));
        var members = new ByteArrayOutputStream();
        for (int i = 0; i < 1000; i++) {
            members.writeBytes(member);
        }
        var in = new ByteArrayInputStream(members.toByteArray());

        assertThatThrownBy(() -> SequenceFiles.read(in))
                .isInstanceOf(FormatException.TooLarge.class)
                .hasMessage("Decompressed, the file is larger than the limit of 64 MiB.");
        assertThat(in.available()).isGreaterThan(800 * member.length);
    }

    @Test
    void aFailingSourceIsNotCalledADamagedFile() throws IOException {
        byte[] packed = gzip(bases(new Random(1), 100_000).getBytes(UTF_8));
        InputStream failing = InputStream.nullInputStream();
        failing.close();
        var in = new SequenceInputStream(new ByteArrayInputStream(packed, 0, 10_000), failing);

        assertThatThrownBy(() -> SequenceFiles.read(in)).isExactlyInstanceOf(IOException.class);
    }

    @Test
    void aStreamedFileIsHeldOneRecordAtATime() throws IOException {
        var most = new AtomicLong();
        List<Integer> lengths = new ArrayList<>();
        byte[] file = (">Sample 2\n" + "ACGT".repeat(5000) + "\n").repeat(100).getBytes(UTF_8);

        Listing listing = SequenceFiles.stream(
                new ByteArrayInputStream(file),
                ReadOptions.DEFAULT,
                Path.of("."),
                held -> most.accumulateAndGet(held, Math::max),
                sample -> lengths.add(sample.length()));

        assertThat(lengths).hasSize(100).containsOnly(20_000);
        assertThat(listing.names()).startsWith("Sample 2", "Sample 2#2");
        assertThat(most.get()).isBetween(20_000L, 200_000L);
    }

    @Test
    void eachFileOfAZipIsASampleNamedAfterIt() throws IOException {
        SequenceFile file = read(zip(
                "run/",
                "",
                "run/P 1.fasta",
                ">consensus\nACGT",
                "__MACOSX/run/._P 1.fasta",
                "\0",
                "a/out.fa",
                "AC",
                "b/out.fa",
                "GT",
                "draft.fna",
                ">c1\nA\n>c2 circular=true\nC"));

        assertThat(file.names()).containsExactly("P 1", "a/out", "b/out", "draft");
        assertThat(file.lengths()).containsExactly(4, 2, 2, 2);
        assertThat(file.circular()).containsExactly(3);
        assertThat(file.findings()).isEmpty();
    }

    @Test
    void aZipIsRefusedWholeWithTheFileAtFault() throws IOException {
        String vcf = "##fileformat=VCFv4.2\n##reference=hg19\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\n";
        assertThatThrownBy(() -> read(zip("a.fa", "AC", "b.fa", ">b\nA%")))
                .hasMessageStartingWith("b.fa: Record 1 (b), line 2");
        assertThatThrownBy(() -> read(zip("a.fa", "AC", "b.vcf", vcf)))
                .hasMessageStartingWith("a.fa: An archive must hold either");
        assertThatThrownBy(() -> read(zip("a.vcf", vcf, "b.vcf", vcf.replace("hg19", "hg38"))))
                .hasMessageContainingAll("b.vcf", "GRCh37", "GRCh38");
        byte[] whole = zip("a.fa", ">a\nACGT", "b.fa", ">b\nACGT");
        for (int length = 4; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut), "cut at %d", length).isInstanceOf(FormatException.class);
        }
    }

    private static String bases(Random random, int length) {
        return random.ints(length, 0, 4)
                .mapToObj(i -> "ACGT".substring(i, i + 1))
                .collect(Collectors.joining());
    }

    private static byte[] gzip(byte[] content) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }

    private static SequenceFile read(String file) throws IOException {
        return read(file.getBytes(UTF_8));
    }

    private static SequenceFile read(byte[] file) throws IOException {
        return SequenceFiles.read(new ByteArrayInputStream(file));
    }
}
