package org.blindstrand.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.blindstrand.formats.samples.Assembly;

/** Gathers the records of a file that is one sample. */
final class ContigCollector {
    private static final String REMEDY = " If each record is a sample, upload it with samples=records.";
    private static final int MOST_CONTIGS = 100_000;

    /** The length of a k-mer: long enough not to recur by chance, and short enough that related genomes share most of them. */
    private static final int WORD = 20;

    private static final int WORDS_SAMPLED = 50_000;

    private static final int[] CODES = IntStream.range(0, 256)
            .map(symbol -> "ACGT".indexOf(symbol == 'U' ? 'T' : symbol))
            .toArray();

    private final List<byte[]> contigs = new ArrayList<>();
    private long length;

    int size() {
        return contigs.size();
    }

    void add(byte[] contig) {
        contigs.add(contig);
        length += contig.length;
        if (contigs.size() > MOST_CONTIGS || (contigs.size() > 1 && length > Assembly.MOST_BASES)) {
            throw new FormatException(
                    "Read as one sample, the file passes the limit of " + Question.number(Assembly.MOST_BASES)
                            + " bases in " + Question.number(MOST_CONTIGS) + " contigs." + REMEDY,
                    ReadOptions.Samples.RECORDS);
        }
    }

    Assembly finish() {
        if (contigs.size() > 1 && repeatEachOther()) {
            throw new FormatException(
                    "The file's " + Question.number(contigs.size())
                            + " records repeat each other, so they are several genomes and not the contigs of one."
                            + REMEDY,
                    ReadOptions.Samples.RECORDS);
        }
        return new Assembly(contigs);
    }

    /** Whether a third of a sample of its words stand in an earlier contig too. In a draft, a few in a hundred do. */
    private boolean repeatEachOther() {
        long oneIn = 1 + length / WORDS_SAMPLED;
        long mostSampled = Long.divideUnsigned(-1, oneIn);
        Map<Long, Integer> lastContigs = new HashMap<>();
        int repeats = 0;
        for (int number = 0; number < contigs.size(); number++) {
            long word = 0;
            int bases = 0;
            for (byte symbol : contigs.get(number)) {
                int code = CODES[Byte.toUnsignedInt(symbol)];
                bases = code < 0 ? 0 : bases + 1;
                word = (word << 2 | (code & 3)) & ((1L << (2 * WORD)) - 1);
                if (bases >= WORD
                        && Long.compareUnsigned(word * 0x9E3779B97F4A7C15L, mostSampled) <= 0
                        && lastContigs.size() < 4 * WORDS_SAMPLED) {
                    Integer last = lastContigs.put(word, number);
                    repeats += last != null && last != number ? 1 : 0;
                }
            }
        }
        return 2 * repeats > lastContigs.size();
    }
}
