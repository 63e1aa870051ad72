package org.blindstrand.formats.placing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PileupTest {
    private static final int SITES = 150;

    private record Place(int site, boolean reversed) {}

    @Test
    void blocksPileUpAsTheirBasesWouldOneByOne() {
        var random = new Random(6);
        for (int round = 0; round < 1000; round++) {
            String repeat = Genomes.bases(random, 20);
            byte[] reference = (repeat + Genomes.bases(random, SITES - 42) + "NN" + repeat).getBytes(US_ASCII);
            var index = new ReferenceIndex(reference, new int[] {SITES});
            var pileup = new Pileup(index);
            List<List<Byte>> piles =
                    Stream.<List<Byte>>generate(ArrayList::new).limit(SITES).toList();
            for (int contigs = 1 + random.nextInt(3); contigs > 0; contigs--) {
                placeAtRandom(random, piles).forEachSure(pileup::add);
            }

            byte[] expected = new byte[SITES];
            for (int site = 0; site < SITES; site++) {
                boolean isClear =
                        reference[site] != 'N' && Set.copyOf(piles.get(site)).size() == 1;
                expected[site] = isClear ? piles.get(site).getFirst() : Nucleotides.UNKNOWN;
            }
            Placement placement = pileup.finish();
            assertThat(placement.bases()).as("round %d", round).isEqualTo(expected);
            assertThat((long) placement.coveredAgain())
                    .isEqualTo(IntStream.range(0, SITES)
                            .filter(site -> piles.get(site).size() > 1 && !index.inRepeat(site))
                            .count());
        }
    }

    /** Adds each known base that gets exactly one place to its site's pile. Few diagonals make many blocks overlap on one. */
    private static Places placeAtRandom(Random random, List<List<Byte>> piles) {
        var contig = Contig.of(Genomes.bases(random, 100).replace("AC", "NN").getBytes(US_ASCII));
        var places = new Places(contig);
        List<Set<Place>> ofBases =
                Stream.<Set<Place>>generate(HashSet::new).limit(contig.length()).toList();
        for (int blocks = random.nextInt(7); blocks > 0; blocks--) {
            int query = random.nextInt(70);
            var block = new UngappedBlock(query, query + 25 * random.nextInt(3), 1 + random.nextInt(30));
            boolean reversed = random.nextInt(3) == 0;
            places.add(block, reversed);
            for (int i = 0; i < block.length(); i++) {
                ofBases.get(contig.onForward(query + i, reversed)).add(new Place(block.site() + i, reversed));
            }
        }
        for (int base = 0; base < contig.length(); base++) {
            Set<Place> own = ofBases.get(base);
            assertThat(places.has(base)).isEqualTo(!own.isEmpty());
            byte forward = contig.forward()[base];
            if (own.size() == 1 && forward != Nucleotides.UNKNOWN) {
                Place place = own.iterator().next();
                piles.get(place.site()).add(place.reversed() ? Nucleotides.complement(forward) : forward);
            }
        }
        return places;
    }
}
