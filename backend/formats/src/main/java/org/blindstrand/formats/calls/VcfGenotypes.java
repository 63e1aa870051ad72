package org.blindstrand.formats.calls;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the field GT. */
final class VcfGenotypes {
    /** @param isMissing in whole or in part */
    record Genotype(Call call, char code, int highest, boolean isMissing) {}

    private static final int MOST_KEPT = 1000;
    private static final Pattern FORM = Pattern.compile("[/|]?+(?:\\.|\\d{1,4}+)(?:[/|](?:\\.|\\d{1,4}+)){0,500}+");

    private final VcfLine line;
    private final CohortBuilder.Part cohort;

    /** A file spells its millions of genotypes in a few ways. */
    private final Map<String, Genotype> known = new HashMap<>();

    /** Of two alleles that are each 0 or 1. */
    private final Genotype[] simple;

    VcfGenotypes(VcfLine line, CohortBuilder.Part cohort) {
        this.line = line;
        this.cohort = cohort;
        simple = Stream.of(Call.REFERENCE, Call.HETEROZYGOUS, Call.ALTERNATE)
                .map(call ->
                        new Genotype(call, cohort.code(call), call.alleles().getLast(), false))
                .toArray(Genotype[]::new);
    }

    Genotype read(int start, int end, int cell) {
        String text = line.text();
        if (end - start == 3 && (text.charAt(start + 1) == '/' || text.charAt(start + 1) == '|')) {
            int first = text.charAt(start) - '0';
            int second = text.charAt(start + 2) - '0';
            if ((first | second) >>> 1 == 0) {
                return simple[first + second];
            }
        }
        if (known.size() == MOST_KEPT) {
            known.clear();
        }
        return known.computeIfAbsent(text.substring(start, end), spelt -> parse(spelt, cell));
    }

    private Genotype parse(String spelt, int cell) {
        if (!FORM.matcher(spelt).matches()) {
            throw line.mismatch(spelt, "column " + (cell + 1), "a genotype, such as 0/1");
        }
        List<String> named = Stream.of(spelt.split("[/|]", -1))
                .filter(allele -> !allele.isEmpty())
                .toList();
        List<Integer> alleles = named.stream()
                .filter(allele -> !allele.equals("."))
                .map(Integer::valueOf)
                .distinct()
                .sorted()
                .toList();
        boolean isMissing = named.contains(".");
        var call = new Call(alleles, Call.State.CALLED);
        if (isMissing || (named.size() > 2 && alleles.size() > 1)) {
            call = call.as(Call.State.UNKNOWN);
        }
        return new Genotype(call, cohort.code(call), alleles.isEmpty() ? -1 : alleles.getLast(), isMissing);
    }
}
