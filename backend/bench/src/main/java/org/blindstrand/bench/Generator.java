package org.blindstrand.bench;

import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a workload's records. */
interface Generator {
    SecureRandom RANDOM = new SecureRandom();

    List<String> records(int count, int length);

    static Generator unrelated(String symbols) {
        return (count, length) ->
                Stream.generate(() -> sequence(symbols, length)).limit(count).toList();
    }

    /** A sequence and its edited copy. The edits are evenly spaced, so that no two cancel; a short one takes what fits. */
    static Generator edited(String symbols, int substitutions, int deletions) {
        return (_, length) -> {
            String original = sequence(symbols, length);
            int count = Math.min(substitutions + deletions, length - 1);
            StringBuilder copy = new StringBuilder(original);
            for (int edit = count - 1; edit >= 0; edit--) {
                int at = edit * (length / count);
                if (edit < deletions) {
                    copy.deleteCharAt(at);
                } else {
                    copy.setCharAt(at, symbols.charAt((symbols.indexOf(original.charAt(at)) + 1) % symbols.length()));
                }
            }
            return List.of(original, copy.toString());
        };
    }

    /** Aligned descendants of one genome, each with a few new bases or Ns. */
    static Generator outbreak() {
        return (count, length) -> {
            String ancestor = sequence("ACGT", length);
            return Stream.generate(() -> {
                        char[] genome = ancestor.toCharArray();
                        RANDOM.ints(RANDOM.nextInt(10), 0, length)
                                .forEach(site -> genome[site] = "ACGTN".charAt(RANDOM.nextInt(5)));
                        return new String(genome);
                    })
                    .limit(count)
                    .toList();
        };
    }

    /** Sets of variants, one a line, of which any two share about a third. */
    static Generator variants() {
        return (count, length) -> Stream.generate(() -> RANDOM.ints(1, 3 * length + 1)
                        .distinct()
                        .limit(length)
                        .sorted()
                        .mapToObj(position -> "1:" + position + ":A:C\n")
                        .collect(Collectors.joining()))
                .limit(count)
                .toList();
    }

    /** Allele profiles, with a line for each locus. One call in ten is missing. */
    static Generator profiles() {
        return (count, length) -> unrelated("1111111223").records(count, length).stream()
                .map(calls -> calls.replaceAll("\\d", "$0\n").replace("3", ""))
                .toList();
    }

    private static String sequence(String symbols, int length) {
        StringBuilder sequence = new StringBuilder(length);
        RANDOM.ints(length, 0, symbols.length()).forEach(index -> sequence.append(symbols.charAt(index)));
        return sequence.toString();
    }
}
