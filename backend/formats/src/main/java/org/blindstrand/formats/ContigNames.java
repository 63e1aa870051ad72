package org.blindstrand.formats;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Two contigs are the same if they have the same {@link #name}, in references, masks, sites, VCF files and BED files alike. Partners
 * must agree on that, so a change needs a new version of the protocol.
 */
public final class ContigNames {
    /** A genome of one molecule, with the accession of an identical sequence. */
    private record Molecule(String accession, int length, String sameAs) {}

    private static final List<Molecule> MOLECULES = List.of(
            new Molecule("NC_045512.2", 29_903, "MN908947"),
            new Molecule("NC_000962.3", 4_411_532, "AL123456"),
            new Molecule("NC_000913.3", 4_641_652, "U00096"),
            new Molecule("NC_063383.1", 197_209, "MT903340"));
    private static final Set<String> MITOCHONDRION = Set.of("M", "NC_012920", "J01415", "RCRS");
    private static final Set<String> GENERIC = Set.of("CHROMOSOME", "CHROM", "CHR", "GENOME", "REFERENCE", "REF");
    private static final Pattern PREFIX = Pattern.compile("^CHR(?!OM|$)");
    private static final Pattern VERSION = Pattern.compile("(?<=[A-Z_]\\d{5,12})\\.\\d{1,3}$");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\w.|-]");
    private static final Pattern HUMAN = Pattern.compile("NC_0000(0[1-9]|1\\d|2[0-4])(\\.\\d+)?");
    private static final Pattern ACCESSION = Pattern.compile("(?:GI\\|\\d++\\|)?(?:(?:REF|GB|EMB|DBJ|ENA)\\|)?"
            + "([A-Z]{2}_\\d{6,9}|(?:NZ_)?(?:[A-Z]\\d{5}|[A-Z]{2}\\d{6,8}|[A-Z]{4,6}\\d{8,11}))"
            + "(?:\\.\\d{1,3})?(?:\\|.*)?");
    private static final Pattern CHROMOSOME = Pattern.compile("\\d{1,2}|[XY]|MT");

    private ContigNames() {}

    /** Without case, a leading chr, unusual punctuation, or an accession's version and aliases. */
    public static String name(String given) {
        String plain = inPanel(withoutPunctuation(given));
        String accession = accession(plain);
        String name = accession == null ? plain : inPanel(accession);
        return MITOCHONDRION.contains(name) ? "MT" : name;
    }

    /** Where the terms name a genome, a contig that can only be that genome takes its name. */
    static String name(String given, @Nullable Reference agreed) {
        String name = name(given);
        String genome = agreed == null || agreed.name().startsWith("GC") ? null : accession(agreed.name());
        if (genome == null || accession(given) != null || MITOCHONDRION.contains(given)) {
            return name;
        }
        boolean isOneMolecule = MOLECULES.stream()
                .anyMatch(molecule -> inPanel(molecule.accession()).equals(genome));
        return isOneMolecule || GENERIC.contains(name) ? name(genome) : name;
    }

    /** How a variant spells it. The ledger's hashes depend on that, so it must never change. */
    public static String inVariant(String given) {
        String text = PREFIX.matcher(given.toUpperCase(Locale.ROOT)).replaceFirst("");
        return text.equals("M") || text.equals("NC_012920.1") ? "MT" : text.contains(".") ? asHuman(text) : text;
    }

    /** How a panel's content spells it. Panels' ids depend on that, so it must never change. */
    public static String inPanel(String given) {
        String text = asHuman(VERSION.matcher(inVariant(given)).replaceFirst(""));
        return text.equals("NC_012920") ? "MT" : text;
    }

    static String withoutPunctuation(String given) {
        return PUNCTUATION.matcher(given).replaceAll("_");
    }

    /** The accession of a well-known genome of that length. */
    public static Optional<String> ofLength(int length) {
        return MOLECULES.stream()
                .filter(molecule -> molecule.length() == length)
                .map(Molecule::accession)
                .findFirst();
    }

    /** The canonical name of an accession's versions and aliases, or null if the name is not an accession. */
    static @Nullable String accession(String given) {
        Matcher parts = ACCESSION.matcher(given.toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            return null;
        }
        return MOLECULES.stream()
                .filter(molecule -> molecule.sameAs().equals(parts.group(1)))
                .map(molecule -> inPanel(molecule.accession()))
                .findFirst()
                .orElse(parts.group(1));
    }

    /** Whether another lab is likely to arrive at the same name. */
    static boolean isStandard(String name) {
        return CHROMOSOME.matcher(name).matches() || accession(name) != null;
    }

    private static String asHuman(String text) {
        Matcher refSeq = HUMAN.matcher(text);
        if (!refSeq.matches()) {
            return text;
        }
        int number = Integer.parseInt(refSeq.group(1));
        return number <= 22 ? String.valueOf(number) : number == 23 ? "X" : "Y";
    }
}
