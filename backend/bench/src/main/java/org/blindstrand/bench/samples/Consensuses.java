package org.blindstrand.bench.samples;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** One file of viral genomes. At SARS-CoV-2's length, each has 99 SNPs and about ten runs of N. */
public final class Consensuses extends Genomes {
    public Consensuses(long seed, int length, Families families) {
        super(seed, length, families, 300, 10);
    }

    @Override
    public Path write(Path folder, int from, int to) throws IOException {
        Path file = folder.resolve("genomes.fa");
        try (Writer out = Files.newBufferedWriter(file, US_ASCII)) {
            for (int index = from; index < to; index++) {
                writeFasta(out, Samples.name(index), truth(index));
            }
        }
        return file;
    }
}
