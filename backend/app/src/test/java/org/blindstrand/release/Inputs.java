package org.blindstrand.release;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generated files for the nodes to compare. */
final class Inputs {
    private Inputs() {}

    static String bases(long seed, int length) {
        return symbols("ACGT", seed, length);
    }

    static String symbols(String alphabet, long seed, int length) {
        return new Random(seed)
                .ints(length, 0, alphabet.length())
                .mapToObj(symbol -> alphabet.substring(symbol, symbol + 1))
                .collect(Collectors.joining());
    }

    /** The records are named by the prefix and their index. */
    static String fasta(String prefix, List<String> records) {
        return IntStream.range(0, records.size())
                .mapToObj(i -> ">" + prefix + i + "\n" + records.get(i) + "\n")
                .collect(Collectors.joining());
    }

    /** One sample with a variant at each position from the first to the last. */
    static String vcf(int first, int last) {
        return "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tsample\n"
                + IntStream.rangeClosed(first, last)
                        .mapToObj(position -> "chr1\t" + position + "\t.\tA\tG\t.\tPASS\t.\tGT\t0/1\n")
                        .collect(Collectors.joining());
    }
}
