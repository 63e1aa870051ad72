package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.panels.LociPanel;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.formats.samples.AlleleProfile;
import org.blindstrand.formats.samples.Assembly;
import org.blindstrand.formats.samples.EarlierProfiles;
import org.blindstrand.formats.samples.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlleleTableTest {
    private static final String HEADER = "FILE,a,b,c,d,e,f\n";

    private static SequenceFile read(String file) throws IOException {
        return SequenceFiles.read(new ByteArrayInputStream(file.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FILE\ta.fasta\tb.fasta\tc.fasta\td.fasta\te.fasta\tf.fasta\nx 1\t1\tINF-2\t3\t4\t5\tLNF\n",
                "#Name\tST\ta\tb\tc\td\te\tf\nx 1\t99\t1\t2\t3\t4\t5\t-1\n",
                "\ta\tb\tc\td\te\tf\nx 1\t1\t2\t3\t4\t5\t\n",
                "\uFEFFTyping, week 3;;;;;;\r\n\"id\";f;e;d;c;b;a\r\n\"x 1\";0;5;4;3.0;2;1\r\n;;;;;;\r\n",
                "\"a\",\"b\",\"c\",\"d\",\"e\",\"f\"\n\"x 1\",1,2,3,4,5,NA",
                "Perc. Good Targets;Sample ID;Collection Year;a;b;c;d;e;f\n99,1;x 1;2021;1;2;3;4;5;? (not found)\n",
                "id\tisolate\tage_yr\ta\tb\tc\td\te\tf\n101\tx 1\t34\t1\t2\t3\t4\t5\t40;41\n",
                "FILE|a|b|c|d|e|f\n\"x\n1\"|1|2|3|4|5|INF-*12\nTotal|1|2|3|4|5|0\n",
                "\t\tName\ta\tb\tc\td\te\tf\n\t\tx 1\t1\t2\t3\t4\t5\t",
                "#GeneId\tx 1\na\t1.0\nb\t2.0\nc\t3.0\nd\t4.0\ne\t5.0\nf\t\n",
                "x 1\tsomebug\t-\ta(1)\tb(2)\tc(3)\td(4)\te(5)\tf(~6)\n",
                "isolate,origin,a,b,c,d,e,f,clonal_complex (MLST)\nx 1,Lyon,1,2,3,4,5,*6,CC1\n"
            })
    void everyToolsTableGivesTheSameProfile(String table) throws IOException {
        SequenceFile file = read(table);

        assertThat(file.names()).containsExactly("x 1");
        assertThat(new String(file.records().getFirst().symbols(), UTF_8))
                .isEqualTo("a\t1\nb\t2\nc\t3\nd\t4\ne\t5\nf\t\n");
    }

    private static AlleleProfile profile(String titles) throws IOException {
        String calls = ",1".repeat(titles.split(",", -1).length);
        return (AlleleProfile) read("FILE," + titles + "\nx" + calls + "\n")
                .records()
                .getFirst()
                .sample();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Collection Year,contigs,N50,dose, | lmo0002,lmo0003,lmo0005,lmo0006,lmo0007 | ,mic",
                "HC0,HC2,HC5,HC10,HC20, | SC0831,STMMW_001,STMMW_002,STMMW_003,t1234 | ,Nm_cgc_400",
                "ST, | NEIS0001,NEIS0002,NEIS0003,abcZ,NEIS0004,NEIS0005 | ,mecA",
                "age_yr,reads,Town,dose,ct_val, | abcZ,adk,aroE,cpn60,fumC,gdh,pgm | ,Patient number",
                "week2021, | Pas_cpn60,Pas_fusA,Pas_gltA,Pas_pyrG,Pas_recA | ,rST"
            })
    void metadataIsNamedAndIsNoLocus(String before, String loci, String after) throws IOException {
        String titles = before + loci + after;

        assertThat(profile(titles).loci().orElseThrow().loci()).containsExactlyInAnyOrder(loci.split(","));
        assertThat(read("FILE," + titles + "\nx" + ",1".repeat(titles.split(",", -1).length) + "\n")
                        .findings())
                .singleElement()
                .extracting(Finding::text)
                .asString()
                .endsWith((before + after.substring(1)).replace(",", ", ") + ".");
    }

    @Test
    void aPanelMakesAnOddColumnALocusButNeverMetadata() throws IOException {
        AlleleProfile profile = profile("year,L001 (dnaA),L002.fasta,L003,L004,L005,mecA");
        Panel panel = PanelFilesTest.read(Panel.Kind.LOCI, "#calls numbers\nL001\nL002\nmecA\nyear\n");

        assertThat(new String(profile.layOnto((LociPanel) panel).symbols(), UTF_8))
                .isEqualTo("1\n1\n1\n\n");
    }

    @Test
    void noIsolatesNameEntersAPanel() throws IOException {
        String rows = IntStream.range(0, 400)
                .mapToObj(i -> "XY" + (1000 + i) + ("," + (1 + i % 9)).repeat(5) + "\n")
                .collect(Collectors.joining());
        String wards = ",W101,W102,W103,W104,W105\n";

        assertThat(PanelFilesTest.read(Panel.Kind.LOCI, "#GeneId" + wards + rows)
                        .content())
                .contains("XY1399")
                .doesNotContain("W10");
        for (String table : List.of(
                "FILE" + wards + rows,
                "Locus" + wards + "XY1,1,2,3,4,5\n",
                "i1,#GeneId" + wards + "1,XY1,1,2,3,4,5\n",
                "FILE" + wards + "lmo0002,1,2,3,4,5\n",
                "FILE,iso1,iso2,iso3,iso4,iso5\nXY1,1,2,3,4,5\n")) {
            assertThatThrownBy(() -> PanelFilesTest.read(Panel.Kind.LOCI, table))
                    .hasMessageContaining("transposed");
        }
        assertThatThrownBy(() -> read("dists" + wards + "W101,0,1,1,1,1\nW102,1,0,1,1,1\n"))
                .hasMessageContaining("matrix of distances");
        assertThat(read("Isolate name" + wards + rows).names()).hasSize(400);
        assertThat(read("Locus,abcZ,aroE,fumC,pdhC,recA\nW101,1,2,3,4,5\n").names())
                .containsExactly("W101");
    }

    @Test
    void theAllelesShowWhichWayATableLiesWhereItsNamesDoNot() throws IOException {
        String turned = """
                FILE,W101,W102,W103,W104,W105,W106
                XY101,14,14,14,3,27,14
                XY102,1,1,1,1,2,1
                XY103,52,52,52,8,8,52
                XY104,2,2,2,11,11,2
                XY105,7,7,7,7,1,7
                """;
        assertThatThrownBy(() -> read(turned)).hasMessageContaining("transposed");
        assertThat(read(turned.replace("FILE", "Isolate name")).names()).hasSize(5);

        // The first genomes of a scheme give their own small number to most loci.
        String upright = IntStream.range(0, 400)
                .mapToObj(i -> "W" + (1000 + i) + ("," + (1 + i % 9)).repeat(5) + ",14,52\n")
                .collect(Collectors.joining());
        assertThat(read("FILE,XY101,XY102,XY103,XY104,XY105,XY106,XY107\n" + upright)
                        .names())
                .hasSize(400);
    }

    @Test
    void twoStrayQuotationMarksSwallowNoRow() {
        assertThatThrownBy(() -> read(HEADER + "x,1,2,3,4,5,6\n\"y,1,2,3,4,5,6\nz\",1,2,3,4,5,6\n"))
                .hasMessage("Line 3: a quotation mark is left open.");
    }

    @Test
    void aProfileKeepsItsCallsAndItsPlaceInTheLedgerHoweverItIsStored() throws Exception {
        var random = new Random(3);
        var mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(new byte[32], "HmacSHA256"));
        var lines = new TreeMap<String, String>();
        for (int i = 0; i < 3000; i++) {
            String hash = (i % 2 == 0 ? "0c" : "f")
                    + new BigInteger(200, random).toString(16).repeat(2);
            String[] calls = {"", "" + (1 + (random.nextLong() >>> (2 + i % 62))), hash.substring(0, 8 + i % 60)};
            lines.put("Locus-u." + i, calls[random.nextInt(3)]);
        }
        Sample read = read("FILE," + String.join(",", lines.descendingKeySet()) + "\nx,"
                        + String.join(",", lines.descendingMap().values()) + "\n")
                .records()
                .getFirst()
                .sample();
        byte[] text = lines.entrySet().stream()
                .map(line -> line.getKey() + "\t" + line.getValue() + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);

        for (Sample sample : List.of(
                Sample.unpacker(Format.ALLELES, read.header().pack()).apply(read.pack()),
                new EarlierProfiles().profile(text))) {
            assertThat(sample.symbols()).isEqualTo(text);
            assertThat(sample.hash(mac)).isEqualTo(Assembly.of(text).hash(mac));
        }
    }

    @Test
    void inferredAllelesGetAWarning() throws IOException {
        assertThat(read(HEADER + "x,1,INF-2,3,4,5,6\n").findings().stream()
                        .map(Finding::notice)
                        .toList())
                .singleElement()
                .asString()
                .startsWith("Warning: An inferred");
        assertThat(read(HEADER + "x,1,2,3,4,5,6\n").findings().stream()
                        .map(Finding::notice)
                        .toList())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "y,1,2,3,4,5,\"1,450\" | the column f seems to have a thousands separator",
                "y,1,2,3,4,5,1.000 | the cell in the column f",
                "\"y,1,2,3,4,5,6 | Line 3: a quotation mark is left open",
                ",1,2,3,4,5,6 | Line 3: the row has no name",
                "y,1,2,3 | Line 3: the row has 4 cells",
                "y,1,2,3,4,5,1.23E+09 | a spreadsheet has rounded the hash in the column f",
                "y,1,2,3,4,five,6 | Record 2 (y), line 3: the cell in the column e"
            })
    void aDamagedRowIsRefusedWithItsPlace(String row, String cause) {
        assertThatThrownBy(() -> read(HEADER + "x,1,2,3,4,5,6\n" + row + "\n"))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(cause);
    }
}
