package org.blindstrand.formats.calls;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.formats.calls.CallFixtures.read;
import static org.blindstrand.formats.calls.CallFixtures.stored;
import static org.blindstrand.formats.calls.CallFixtures.vcf;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.formats.samples.EarlierCalls;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.formats.samples.VariantCalls;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredCallsTest {
    @Test
    void aSampleHasTheHashThatReleaseTwoGaveIt() throws IOException, GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(new byte[32], "HmacSHA256"));
        String rows =
                "MN908947.3 5 . AT GT,A . . . GT:DP 1/2:0% | chr23 6 . A C . . . GT:FT 1:low% | 1 7 . A C . . . GT ./1%"
                        + " | 1 7 . A C . . . GT 1%";
        VariantCalls earlier = EarlierCalls.withoutGenotypes(
                "MN908947.3:5:A:G\nMN908947.3:5:AT:A\n1:7:A:C\n\n23:6:A:C\n".getBytes(US_ASCII));

        for (String file : List.of(vcf("s", rows.replace("%", "")), vcf("s t", rows.replace("%", " 0")))) {
            Sample sample = stored(read(file).records().getFirst().sample());

            assertThat(sample.hash(mac)).isEqualTo(earlier.hash(mac));
            assertThat(sample.symbols()).isEqualTo(earlier.symbols());
            assertThat(sample.length()).isEqualTo(earlier.length()).isEqualTo(3);
        }
    }

    @Test
    void theCallsThatReleaseTwoStoredStillLie() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(new GZIPOutputStream(packed))) {
            writeEarlierRow(out, 1, 4, "A", "<*>", 0x00, 0xFF);
            writeEarlierRow(out, 5, 5, "A", "G", 0x11, 0x01);
            writeEarlierRow(out, 6, 8, "C", "<DUP>", 0x00, 0x00);
        }
        var file = new EarlierCalls(2, packed.toByteArray());
        var layer = CallFixtures.layout("ACGTACGT").layer(false);

        assertThat(IntStream.of(0, 1).mapToObj(i -> CallFixtures.shown(layer.apply(file.sample(i, new byte[0])))))
                .containsExactly("ACGTGCNN", "NNNNNCNN");
    }

    @Test
    void aFileOfAllSitesIsStoredAsBlocks() throws IOException {
        String rows = IntStream.rangeClosed(1, 5000)
                .mapToObj(site -> "r " + site + " . A . . . . GT:DP 0:" + (site / 1000 == 2 ? 0 : site))
                .collect(Collectors.joining("\n"));

        assertThat(read(vcf("s", rows)).records().getFirst().sample().pack()).hasSizeLessThan(200);
    }

    @Test
    void aCohortLargerThanMemoryComesBackSampleBySample(@TempDir Path scratch) throws IOException {
        var random = new Random(4);
        Call[][] expected = new Call[203][70];
        List<CallColumn> columns = new ArrayList<>();
        try (var builder = new CallsBuilder(expected.length, scratch, 2000)) {
            for (int row = 0; row < 70; row++) {
                char[] codes = new char[expected.length];
                for (int sample = 0; sample < codes.length; sample++) {
                    int kind = random.nextInt(row % 9 == 0 ? 5 : 4);
                    expected[sample][row] =
                            kind < 4 ? Call.COMMON.get(kind) : new Call(List.of(0, 2), Call.State.CALLED);
                    codes[sample] = builder.code(expected[sample][row]);
                }
                builder.add(new VariantRow("1", row + 1, row + 1, List.of("A", "C", "G")), codes);
            }
            builder.finish(ReadCoverage.UNSTATED, columns::add);
        }

        assertThat(columns.stream()
                        .map(column ->
                                IntStream.range(0, 70).mapToObj(column::call).toArray(Call[]::new)))
                .containsExactly(expected);
    }

    private static void writeEarlierRow(
            DataOutputStream out, int position, int end, String own, String other, int... calls) throws IOException {
        out.writeByte(2);
        out.writeUTF("R");
        out.writeInt(position);
        out.writeInt(end);
        for (String allele : List.of(own, other)) {
            out.writeInt(allele.length());
            out.writeBytes(allele);
        }
        for (int call : calls) {
            out.write(call);
        }
    }
}
