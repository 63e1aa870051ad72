package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.formats.panels.Panel.Kind;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Small uploads that would unpack to far more than a node's memory. Each is refused before much of it has been read. */
@Tag("slow")
class SwollenFilesTest {
    private static final String VCF = "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tx\n";
    private static final String TABLE = "name,a,b,c,d,e\n";
    private static final String LONG = "z".repeat(1000);

    static Stream<Arguments> files() {
        String longTitles = IntStream.range(0, 1000)
                .mapToObj(i -> i + "z".repeat(990))
                .collect(Collectors.joining("\t", "name\t", "\n"));
        return Stream.of(
                Arguments.of(
                        null,
                        TABLE,
                        "1,".repeat(100_000) + "\n",
                        "Line 2: the table has more than the limit of 50,000 columns"),
                Arguments.of(null, TABLE + "x,1,1,1,1,1\n", "1,".repeat(100_000) + "\n", "Line 3: the table has more"),
                Arguments.of(
                        null,
                        TABLE + "x,1,1,1,1,1\n",
                        "y,1,1,1,1," + "1/".repeat(50_000) + "1\n",
                        "no allele's number"),
                Arguments.of(null, longTitles, "x\t1\t1\t1\t1\t1\n", "Line 2: the row has 6 cells"),
                Arguments.of(null, "##fileformat=VCFv4.2\n", "##contig=<ID=c>\n", "limit of 1,000,000 lines"),
                Arguments.of(null, VCF, "1\t1\t.\tA\tG\t.\t.\t.\tGT" + ":a".repeat(5000) + "\t1\n", "FORMAT is longer"),
                Arguments.of(null, "", "#\n", "no record begins"),
                Arguments.of(Kind.LOCI, "", LONG + "\n", "larger than the limit"),
                Arguments.of(Kind.LOCI, ">\n", LONG + "\n", "Line 1 is no locus"),
                Arguments.of(Kind.MASK, "", LONG + " 1 2\n", "larger than the limit"),
                Arguments.of(Kind.SITES, "", "1:1:G:" + "A".repeat(1000) + "\n", "larger than the limit"));
    }

    @ParameterizedTest(name = "{index}: {3}")
    @MethodSource("files")
    void anEndlessFileIsRefused(@Nullable Kind kind, String start, String repeated, String cause) {
        var file = new SequenceInputStream(new ByteArrayInputStream(start.getBytes(UTF_8)), endless(repeated));

        assertThatThrownBy(() -> read(kind, file))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(cause);
    }

    private static Object read(@Nullable Kind kind, InputStream file) throws IOException {
        return kind == null ? SequenceFiles.read(file) : PanelFiles.read(kind, file);
    }

    private static InputStream endless(String repeated) {
        return new InputStream() {
            private int given;

            @Override
            public int read() {
                return repeated.charAt(given++ % repeated.length());
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                assertThat(given).as("bytes read").isLessThan(20 << 20);
                return super.read(into, offset, length);
            }
        };
    }
}
