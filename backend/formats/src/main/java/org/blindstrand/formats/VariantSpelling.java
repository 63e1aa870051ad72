package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;

/**
 * Spells stored samples as a suite compares them. Suite 1 takes the stored lines. Suite 2 renames contigs, splits a
 * substitution of several bases into its SNPs, and leaves out calls that failed their sample's filter.
 */
final class VariantSpelling {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int MAX_CACHED_CONTIGS = 10_000;

    private final Contigs contigs;
    private final Map<String, String> renamed = new HashMap<>();

    VariantSpelling(Terms terms) {
        contigs = new Contigs(Reference.in(terms));
    }

    /** The distinct members. One for each stored variant comes first, and the further SNPs of substitutions follow. */
    Set<String> members(byte[] stored, Suite suite) {
        Set<String> members = new LinkedHashSet<>();
        if (suite == Suite.V1) {
            new String(stored, US_ASCII).lines().filter(line -> !line.isEmpty()).forEach(members::add);
            return members;
        }
        List<String> further = new ArrayList<>();
        new String(stored, 0, VariantSets.endOfPassed(stored), US_ASCII).lines().forEach(line -> {
            List<String> spelt = respell(line, members.size() + further.size());
            members.add(spelt.getFirst());
            further.addAll(spelt.subList(1, spelt.size()));
        });
        members.addAll(further);
        return members;
    }

    /**
     * A record whose public length is the given one. A proposer states that before it knows the suite, so random members,
     * which match nothing, fill a set that would round to less. Only an invitation from release 1 can state too little.
     * The last members are then left out, and each variant that matched in suite 1 still does.
     */
    static byte[] fitted(Set<String> members, int publicLength) {
        var lines = new StringBuilder();
        members.stream()
                .limit(publicLength)
                .forEach(member -> lines.append(member).append('\n'));
        byte[] secret = new byte[16];
        RANDOM.nextBytes(secret);
        String filler = HexFormat.of().formatHex(secret);
        for (int size = members.size(); size <= publicLength / 2; size++) {
            lines.append(filler).append(size).append('\n');
        }
        return lines.toString().getBytes(US_ASCII);
    }

    static byte[] whole(Set<String> members) {
        return String.join("\n", members).getBytes(US_ASCII);
    }

    /** A contig's name may hold colons, and the other fields cannot. */
    static String contigOf(String line) {
        return line.substring(0, line.lastIndexOf(':', line.lastIndexOf(':', line.lastIndexOf(':') - 1) - 1));
    }

    private List<String> respell(String line, int membersSoFar) {
        String stored = contigOf(line);
        if (renamed.size() == MAX_CACHED_CONTIGS) {
            renamed.clear();
        }
        String contig = renamed.computeIfAbsent(stored, contigs::rename);
        String[] fields = line.substring(stored.length() + 1).split(":", -1);
        String reference = fields[1];
        String alternate = fields[2];
        if (reference.length() == 1 || reference.length() != alternate.length()) {
            return List.of(contig + line.substring(stored.length()));
        }
        // Each base becomes a line that repeats the contig's name, so the stored size is no bound on this.
        if ((long) (membersSoFar + reference.length()) * (contig.length() + 16)
                > (long) SequenceFiles.MAX_MEBIBYTES << 21) {
            throw new FormatException(
                    "A sample's substitutions make too many SNPs. Keep a region, as with bcftools view.");
        }
        long position = Long.parseLong(fields[0]);
        return IntStream.range(0, reference.length())
                .filter(i -> reference.charAt(i) != alternate.charAt(i))
                .mapToObj(i -> contig + ":" + (position + i) + ":" + reference.charAt(i) + ":" + alternate.charAt(i))
                .toList();
    }
}
