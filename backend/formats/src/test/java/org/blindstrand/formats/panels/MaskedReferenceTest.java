package org.blindstrand.formats.panels;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.blindstrand.formats.calls.Interval;
import org.blindstrand.formats.placing.Nucleotides;
import org.junit.jupiter.api.Test;

class MaskedReferenceTest {
    @Test
    void aSparseGenomeEqualsOneThatIsWrittenSiteBySite() {
        var random = new Random(5);
        byte[] bases = "ACGTNACGTTGCAACGGGTACCATNNACGTAC".getBytes(US_ASCII);
        var reference = new MaskedReference(
                new ReferencePanel(new TreeMap<>(Map.of("r", bases))),
                new MaskPanel(List.of(new Interval("r", 10, 13))));
        for (int round = 0; round < 2000; round++) {
            MaskedReference.Builder genome = reference.genome();
            byte[] said = new byte[bases.length];
            for (int step = random.nextInt(25); step > 0; step--) {
                int site = random.nextInt(bases.length);
                if (random.nextInt(6) == 0) {
                    int end = Math.min(bases.length, site + random.nextInt(5));
                    genome.unknown(site, end);
                    Arrays.fill(said, site, end, (byte) 'N');
                } else {
                    byte base = (byte) "ACGTN".charAt(random.nextInt(5));
                    genome.set(site, base);
                    said[site] = said[site] == 0 || said[site] == base ? base : (byte) 'N';
                }
            }
            for (int site = 0; site < bases.length; site++) {
                boolean isHidden = bases[site] == 'N' || (site >= 10 && site < 13);
                said[site] = isHidden ? (byte) 'N' : said[site] == 0 ? bases[site] : said[site];
            }

            PanelRecord laid = genome.finish();

            assertThat(SparseGenome.unpack(bases, ((SparseGenome) laid.view()).pack())
                            .symbols())
                    .isEqualTo(said);
            assertThat(laid.called()).isEqualTo(Nucleotides.called(said));
            assertThat((long) laid.differences())
                    .isEqualTo(IntStream.range(0, bases.length)
                            .filter(site -> said[site] != 'N' && said[site] != bases[site])
                            .count());
            assertThat(reference.of(said).symbols()).isEqualTo(said);
        }
    }
}
