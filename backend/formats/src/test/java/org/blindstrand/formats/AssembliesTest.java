package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.ReadOptions.Samples;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.formats.panels.MaskPanel;
import org.blindstrand.formats.panels.Misfit;
import org.blindstrand.formats.panels.Panel.Kind;
import org.blindstrand.formats.panels.PanelRecord;
import org.blindstrand.formats.panels.SparseGenome;
import org.blindstrand.formats.samples.Assembly;
import org.junit.jupiter.api.Test;

/** Samples of several contigs, from their file to their place on a reference. */
class AssembliesTest {
    private final Random random = new Random(23);

    @Test
    void contigsComeBackFromTheirPackedForm() {
        for (int round = 0; round < 200; round++) {
            List<byte[]> contigs = Stream.generate(() ->
                            symbols("ACGTACGTNNNNRU-*E", random.nextInt(40)).getBytes(US_ASCII))
                    .limit(1 + random.nextInt(4))
                    .toList();

            assertThat(Assembly.unpack(new Assembly(contigs).pack()).contigs()).containsExactlyElementsOf(contigs);
        }
    }

    @Test
    void aDraftIsOneSampleOfTwoBitsABase() throws IOException {
        String repeat = bases(1500);
        SequenceFile file = asOneSample(fasta(bases(9000) + repeat, repeat + bases(8000), bases(20_000)));

        assertThat(file.lengths()).containsExactly(40_000);
        assertThat(file.records().getFirst().sample().pack()).hasSizeLessThan(10_050);
    }

    @Test
    void severalGenomesAreNotOneSample() {
        String genome = bases(3000);
        String relative = genome.substring(0, 1000) + "A" + genome.substring(1001);

        assertThatThrownBy(() -> asOneSample(fasta(genome, relative)))
                .hasMessageContainingAll("several genomes", "samples=records");
        assertThatThrownBy(() -> asOneSample(fasta("N".repeat(Assembly.MOST_BASES), "A")))
                .hasMessageContainingAll("12,000,000", "samples=records");
    }

    @Test
    void aFaultNamesItsContig() {
        assertThatThrownBy(() -> asOneSample(fasta("ACGT", "ACGT", "AC%T")))
                .hasMessageStartingWith("Record 3 (c2), line 6");
    }

    @Test
    void aMetricWithoutAPanelTakesNoContigs() throws IOException {
        var records = EncodedRecords.of(Terms.parse(Map.of()), asOneSample(fasta("ACGT", "GG")), Selection.ALL);

        assertThatThrownBy(() -> records.check(Role.PROPOSER, Set.of()))
                .hasMessageContainingAll("2 contigs", "reference panel", "samples=records");
    }

    @Test
    void genomesThatWereJoinedIntoOneRecordMatchNothing() throws IOException {
        String reference = bases(5000);

        PanelRecord laid =
                layout(reference, null).layer(false).apply(Assembly.of((reference + reference).getBytes(US_ASCII)));

        assertThat(laid.misfit()).isEqualTo(Misfit.SEVERAL_GENOMES);
        assertThat(laid.called()).isZero();
    }

    @Test
    void aLaidVirusTakesUnderTwoKilobytes() throws IOException {
        String reference = bases(29_903);
        var genome = new StringBuilder(reference);
        var mask = new StringBuilder();
        for (int site = 200; site < 29_700; site += 200) {
            genome.setCharAt(site, genome.charAt(site) == 'A' ? 'C' : 'A');
            mask.append("v\t" + (site + 90) + "\t" + (site + 91) + "\n");
        }
        genome.replace(5010, 5190, "N".repeat(180));
        Layout layout = layout(reference, (MaskPanel) PanelFilesTest.read(Kind.MASK, mask.toString()));

        PanelRecord laid =
                layout.layer(false).apply(Assembly.of(genome.toString().getBytes(US_ASCII)));
        byte[] packed = ((SparseGenome) laid.view()).pack();

        assertThat(laid.differences()).isEqualTo(148);
        assertThat(packed).hasSizeLessThan(2000);
        assertThat(layout.unpack(packed).symbols()).isEqualTo(laid.symbols());
    }

    private static Layout layout(String reference, MaskPanel mask) throws IOException {
        return new Layout(PanelFilesTest.read(Kind.REFERENCE, reference), mask);
    }

    private static SequenceFile asOneSample(String file) throws IOException {
        return SequenceFiles.read(
                new ByteArrayInputStream(file.getBytes(US_ASCII)), new ReadOptions(false, false, Samples.FILES, null));
    }

    private static String fasta(String... contigs) {
        return IntStream.range(0, contigs.length)
                .mapToObj(i -> ">c" + i + "\n" + contigs[i] + "\n")
                .collect(Collectors.joining());
    }

    private String bases(int count) {
        return symbols("ACGT", count);
    }

    private String symbols(String alphabet, int count) {
        var symbols = new StringBuilder();
        random.ints(count, 0, alphabet.length()).forEach(i -> symbols.append(alphabet.charAt(i)));
        return symbols.toString();
    }
}
