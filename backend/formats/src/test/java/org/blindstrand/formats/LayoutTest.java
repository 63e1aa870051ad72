package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.formats.panels.MaskPanel;
import org.blindstrand.formats.panels.Misfit;
import org.blindstrand.formats.panels.Panel.Kind;
import org.blindstrand.formats.panels.PanelRecord;
import org.blindstrand.formats.samples.Assembly;
import org.blindstrand.formats.samples.EarlierProfiles;
import org.blindstrand.formats.samples.Sample;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private final Random random = new Random(5);
    private final String reference = bases(6000);

    @Test
    void aGenomeComesBackInTheReferencesCoordinatesHoweverItWasAssembled() throws IOException {
        Layout layout = layout(Kind.REFERENCE, reference, null);
        for (int round = 0; round < 40; round++) {
            var genome = new StringBuilder(reference);
            for (int site = 300 + random.nextInt(50); site < 5700; site += 400) {
                genome.setCharAt(site, genome.charAt(site) == 'A' ? 'C' : 'A');
            }
            genome.replace(2400, 2600, "N".repeat(200));
            int start = random.nextInt(200);
            int end = 6000 - random.nextInt(200);
            // A deletion and an insertion lie between the changes.
            String assembled = genome.substring(start, 1250)
                    + genome.substring(1400, 4100)
                    + bases(9)
                    + genome.substring(4100, end);

            PanelRecord laid = lay(layout, (round % 2 == 0 ? assembled : otherStrand(assembled)).getBytes(UTF_8));

            // Where the deletion begins may be in doubt by a few sites.
            assertThat(end - start - 200 - 150 - laid.called()).isBetween(0, 4);
            assertThat(laid.differences()).isEqualTo(14);
            for (int i = 0; i < 6000; i++) {
                assertThat(laid.symbols()[i] == 'N' || laid.symbols()[i] == genome.charAt(i))
                        .isTrue();
            }
        }
    }

    @Test
    void anotherOrganismHasNoCall() throws IOException {
        assertThat(lay(layout(Kind.REFERENCE, reference, null), bases(6000).getBytes(UTF_8))
                        .called())
                .isZero();
    }

    @Test
    void inAFileOfVariantsWhatIsAbsentIsTheReferenceIfItsOwnerSaysSo() throws IOException {
        Layout layout =
                layout(Kind.REFERENCE, "ACGTACGTACGTACGT", (MaskPanel) PanelFilesTest.read(Kind.MASK, "any 11 12"));

        IntFunction<PanelRecord> samples = lay(layout, calls("""
                v 1 . A G . PASS . GT 1 0
                v 2 . C T . PASS . GT 0/1 .
                v 3 . G A . low . GT 1 1
                v 5 . ACG A . PASS . GT 1/1 0/0
                v 9 . A ATT,C . PASS . GT:FT 1:PASS 2:depth
                """), true);

        assertThat(text(samples.apply(0))).isEqualTo("GNNTANNTACGNACGT");
        assertThat(text(samples.apply(1))).isEqualTo("ANNTACGTNCGNACGT");
    }

    @Test
    void inAFileThatSpeaksOfHalfTheReferenceWhatIsAbsentIsUnknown() throws IOException {
        Layout layout = layout(Kind.REFERENCE, "ACGTACGTACGT", null);
        List<Sample> half = calls("v 1 . A <*> . . END=5 GT 0 0\nv 9 . A G . . . GT 1 0\n");
        List<Sample> less = calls("v 1 . A <*> . . END=5 GT 0 0\nv 5 . A G . . . GT 1 0\n");

        assertThat(text(lay(layout, half, false).apply(0))).isEqualTo("ACGTANNNGNNN");
        assertThat(text(lay(layout, half, true).apply(0))).isEqualTo("ACGTANNNGNNN");
        assertThatThrownBy(() -> lay(layout, less, false).apply(0)).isInstanceOf(FormatException.CoverageUnknown.class);
    }

    @Test
    void whetherAFileLacksCoverageDoesNotDependOnWhatItCarriesAtThePanel() throws IOException {
        List<Sample> calls = calls("1 1 . A G . . . GT 1/1 1/1\n1 90 . A G . . . GT 0/1 0/0\n");

        for (String site : List.of("1:1:A:G", "1:90:A:G", "1:7:A:G")) {
            IntFunction<PanelRecord> samples = lay(layout(Kind.SITES, site, null), calls, false);
            assertThatThrownBy(() -> samples.apply(0)).isInstanceOf(FormatException.CoverageUnknown.class);
            assertThat(samples.apply(1).symbols()).hasSize(1);
        }
        for (String bases : List.of("A", "C", "ACGT")) {
            Layout layout = layout(Kind.REFERENCE, bases, null);
            assertThatThrownBy(() -> lay(layout, calls, false).apply(0))
                    .isInstanceOf(FormatException.CoverageUnknown.class);
        }
    }

    @Test
    void aPersonWhoIsHeterozygousAtOverSevenSitesInTenIsAllUnknown() throws IOException {
        var sites = new StringBuilder();
        var rows = new StringBuilder();
        for (int site = 1; site <= 10; site++) {
            sites.append("1:" + site + ":A:G\n");
            rows.append(
                    "1 " + site + " . A G . . . GT " + (site <= 7 ? "0/1 " : "0/0 ") + (site <= 8 ? "0/1\n" : "0/0\n"));
        }

        IntFunction<PanelRecord> samples =
                lay(layout(Kind.SITES, sites.toString(), null), calls(rows.toString()), false);

        assertThat(text(samples.apply(0))).isEqualTo("1111111000");
        assertThat(text(samples.apply(1))).isEqualTo("..........");
        assertThat(samples.apply(1).misfit()).isEqualTo(Misfit.CONTAMINATED);
    }

    @Test
    void genotypesAreDosagesOfThePanelsAlternate() throws IOException {
        Layout layout = layout(Kind.SITES, "1:10:A:G\n1:20:C:T\n1:30:C:T\n1:40:G:A\n1:50:G:A\nX:5:A:G", null);
        List<Sample> calls = calls("""
                chr1 10 . A G,C . . . GT 0|1 1/2
                chr1 20 . C T . . . GT 1/1 ./1
                chr1 25 . A <NON_REF> . . END=35 GT:DP 0/0:9 0/0:0
                chr1 40 . G A . . . GT 1/1 0/0
                chrX 5 . A G . . . GT 1/1 0/1
                """);

        assertThat(text(lay(layout, calls, false).apply(0))).isEqualTo("1202..");
        assertThat(text(lay(layout, calls, false).apply(1))).isEqualTo("...0..");
        assertThat(text(lay(layout, calls, true).apply(0))).isEqualTo("12020.");
    }

    @Test
    void aFileOnAnotherGenomeIsAllUnknown() throws IOException {
        List<Sample> calls = calls("1 2 . A G . . . GT 1/1 0/0\n");
        Layout sites = layout(Kind.SITES, "#assembly GRCh38\n1:10:A:G", null);
        Layout genome = layout(Kind.REFERENCE, "ACGT", null);

        assertUnknown(lay(sites, calls, true).apply(0), ".", Misfit.OTHER_ASSEMBLY);
        assertThatThrownBy(() -> sites.requireFit(Format.VCF, Reference.of("hg19")))
                .hasMessageContaining("this file is on GRCh37");
        assertUnknown(lay(genome, calls, true).apply(0), "NNNN", Misfit.OTHER_REFERENCE);
        assertUnknown(
                lay(genome, calls("a 1 . A G . . . GT 1 0\nb 1 . A G . . . GT 1 0\n"), true)
                        .apply(0),
                "NNNN",
                Misfit.OTHER_CONTIGS);
    }

    @Test
    void allelesAreMatchedByTheirLociAndOnlyWithTheirOwnKind() throws IOException {
        Layout layout = layout(Kind.LOCI, "a\nb\nc", null);

        PanelRecord laid = lay(layout, "c\t7\na\t1\nz\t9\n".getBytes(UTF_8));

        assertThat(text(laid)).isEqualTo("1\n\n7\n");
        assertThat(laid.lacking()).isOne();
        assertUnknown(lay(layout, "a\t1\n".getBytes(UTF_8)), "\n\n\n", Misfit.OTHER_SCHEME);
        assertUnknown(lay(layout, "a\t0123abcd\nb\t4567abcd\n".getBytes(UTF_8)), "\n\n\n", Misfit.OTHER_ALLELES);
    }

    private static void assertUnknown(PanelRecord laid, String symbols, Misfit misfit) {
        assertThat(text(laid)).isEqualTo(symbols);
        assertThat(laid.misfit()).isEqualTo(misfit);
    }

    private static Layout layout(Kind kind, String file, MaskPanel mask) throws IOException {
        return new Layout(PanelFilesTest.read(kind, file), mask);
    }

    private static IntFunction<PanelRecord> lay(Layout layout, List<Sample> samples, boolean absentIsReference) {
        Function<Sample, PanelRecord> layer = layout.layer(absentIsReference);
        return index -> layer.apply(samples.get(index));
    }

    private static PanelRecord lay(Layout layout, byte[] symbols) {
        return layout.layer(false)
                .apply(
                        layout.panel().kind() == Kind.LOCI
                                ? new EarlierProfiles().profile(symbols)
                                : Assembly.of(symbols));
    }

    private static List<Sample> calls(String rows) throws IOException {
        String file = ("#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT x y\n" + rows).replace(' ', '\t');
        return SequenceFiles.read(new ByteArrayInputStream(file.getBytes(UTF_8))).records().stream()
                .map(SequenceRecord::sample)
                .toList();
    }

    private static String text(PanelRecord laid) {
        return new String(laid.symbols(), UTF_8);
    }

    private static String otherStrand(String bases) {
        var other = new StringBuilder();
        bases.chars().forEach(base -> other.append("TGCAN".charAt("ACGTN".indexOf(base))));
        return other.reverse().toString();
    }

    private String bases(int count) {
        return random.ints(count, 0, 4)
                .mapToObj(i -> "ACGT".substring(i, i + 1))
                .collect(Collectors.joining());
    }
}
