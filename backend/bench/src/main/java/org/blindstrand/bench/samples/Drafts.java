package org.blindstrand.bench.samples;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** A file for each assembly, with contigs of about 25 kb in any order and on either strand, deletions, and a plasmid that the reference lacks. */
public final class Drafts extends Genomes {
    private static final int GAPS_FOR_A_BREAK = 5;

    public Drafts(long seed, int length, Families families) {
        super(seed, length, families, 500, 10);
    }

    @Override
    public Path write(Path folder, int from, int to) throws IOException {
        for (int index = from; index < to; index++) {
            try (Writer out = Files.newBufferedWriter(folder.resolve(Samples.name(index) + ".fa"), US_ASCII)) {
                int number = 0;
                for (String contig : contigs(index)) {
                    writeFasta(out, "NODE_" + ++number + "_length_" + contig.length(), contig);
                }
            }
        }
        return folder;
    }

    private List<String> contigs(int index) {
        SplittableRandom random = random(index).split();
        String genome = truth(index);
        List<String> contigs = new ArrayList<>();
        int start = 0;
        for (Gap gap : changes(index).gaps()) {
            if (random.nextInt(GAPS_FOR_A_BREAK) == 0) {
                contigs.add(genome.substring(start, gap.start()));
                start = gap.end();
            }
        }
        contigs.add(genome.substring(start));
        contigs.add(bases(random, 1 + genome.length() / 50));
        contigs.replaceAll(contig -> (random.nextBoolean() ? contig : otherStrand(contig)).replace("N", ""));
        Collections.shuffle(contigs, random);
        return contigs;
    }

    private static String otherStrand(String bases) {
        var other = new StringBuilder(bases.length());
        bases.chars().forEach(base -> other.append("TGCAN".charAt("ACGTN".indexOf(base))));
        return other.reverse().toString();
    }
}
