package org.blindstrand.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.Resource;

/** Writes generated records as the files that a lab would upload. */
final class LabFiles {
    private static final String VCF_HEADER = "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO";

    private LabFiles() {}

    static Resource of(Object metric, List<String> records) {
        return file(
                switch (metric.toString()) {
                    case "shared-variants" -> variants(records.getFirst());
                    case "allele-distance" -> alleleTable(records);
                    case "kinship" -> genotypes(records);
                    default -> join(records.size(), index -> ">generated\n" + records.get(index) + "\n");
                });
    }

    /** The panel that generated genotypes lie on. */
    static Resource sites(int count) {
        return file(join(count, site -> "1:" + (site + 1) + ":A:C\n"));
    }

    private static String variants(String lines) {
        return VCF_HEADER + "\n" + lines.replaceAll("(.+):(.+):(.+):(.+)", "$1\t$2\t.\t$3\t$4\t.\t.\t.");
    }

    private static String alleleTable(List<String> profiles) {
        int loci = (int) profiles.getFirst().lines().count();
        return "FILE" + join(loci, locus -> "\tlocus" + locus) + "\n"
                + join(
                        profiles.size(),
                        row -> "isolate" + row + "\t"
                                + profiles.get(row).lines().collect(joining("\t")) + "\n");
    }

    private static String genotypes(List<String> people) {
        return VCF_HEADER + "\tFORMAT" + join(people.size(), person -> "\tperson" + person) + "\n"
                + join(people.getFirst().length(), site -> siteLine(people, site));
    }

    private static String siteLine(List<String> people, int site) {
        return "1\t" + (site + 1) + "\t.\tA\tC\t.\t.\t.\tGT"
                + join(
                        people.size(),
                        person -> "\t" + genotype(people.get(person).charAt(site))) + "\n";
    }

    private static String genotype(char copies) {
        return switch (copies) {
            case '0' -> "0/0";
            case '1' -> "0/1";
            case '2' -> "1/1";
            default -> "./.";
        };
    }

    private static String join(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(joining());
    }

    private static Resource file(String text) {
        return new ByteArrayResource(text.getBytes(US_ASCII));
    }
}
