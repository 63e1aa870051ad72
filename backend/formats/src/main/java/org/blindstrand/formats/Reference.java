package org.blindstrand.formats;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.blindstrand.engine.Terms;
import org.jspecify.annotations.Nullable;

/**
 * The genome that a VCF file's positions refer to, under one name for all its aliases.
 *
 * @param isPublic whether the name is an assembly's or an accession. Any other may be a lab's own, and stays there.
 */
public record Reference(String name, boolean isPublic) {
    private record Assembly(String name, Pattern aliases) {
        Assembly(String name, String aliases) {
            // An alias may have a suffix, as hs37d5 has. After b37 it would be part of a hash, as in a workflow's
            // folders.
            this(
                    name,
                    Pattern.compile(
                            "(?i)(?<![a-z0-9])(" + aliases + ")((?<!b3[678])([a-z]++|[dpv]\\d++))?(?![a-z0-9])"));
        }
    }

    private static final List<Assembly> ASSEMBLIES = List.of(
            new Assembly("GRCh38", "GRCh38|hg38|hs38|b38|Homo_sapiens_assembly38|GCA_000001405\\.(1[5-9]|2\\d)"),
            new Assembly("GRCh37", "GRCh37|hg19|hs37|b37|g1k_v37|Homo_sapiens_assembly19"),
            new Assembly("NCBI36", "NCBI36|hg18|b36"),
            new Assembly("T2T-CHM13", "chm13"),
            new Assembly("GRCm39", "GRCm39|mm39"),
            new Assembly("GRCm38", "GRCm38|mm10"),
            new Assembly("rCRS", "rCRS|NC_012920"));
    private static final Pattern PREFIXED_ACCESSION = Pattern.compile(
            "(?<![A-Za-z0-9])(GC[AF]_\\d{9}|(AC|N[CGTW])_\\d{6,9}|NZ_[A-Z]{2,6}\\d{6,11})(\\.\\d{1,3})?(?!\\d)");
    private static final Pattern INSDC_ACCESSION = Pattern.compile("([A-Z]\\d{5}|[A-Z]{2}\\d{6})\\.\\d{1,2}");
    private static final Pattern EXTENSIONS = Pattern.compile("(?i)\\.(fa|fas|fasta|fna|gb|gbk|2bit)(\\.b?gz)?$");
    private static final int MAX_LENGTH = 200;
    private static final String CONSEQUENCE = " Variants match only if both labs use the same one.";

    /** Reads a name, a path or an address. */
    public static Reference of(String declared) {
        String text = declared.strip();
        String file = text.substring(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1);
        return assemblyIn(file)
                .or(() -> accession(text, file))
                .or(() -> assemblyIn(text))
                .orElseGet(() -> {
                    String name = EXTENSIONS
                            .matcher(file.isEmpty() ? text : file)
                            .replaceFirst("")
                            .replaceFirst("^file:", "")
                            .replaceAll("\\p{Cc}", " ");
                    return new Reference(name.substring(0, Math.min(name.length(), MAX_LENGTH)), false);
                });
    }

    /** The one that the terms name, if any. */
    public static @Nullable Reference in(Terms terms) {
        return terms.reference().map(Reference::of).orElse(null);
    }

    /** For the owner of a file that is about to be compared under these terms. */
    public static Optional<Finding> caution(@Nullable Reference own, Terms terms) {
        return caution("this file", own, "the terms", in(terms));
    }

    /** The reference of a dataset that holds both files. Throws a {@link FormatException} if they name different genomes. */
    public static @Nullable Reference common(@Nullable Reference earlier, @Nullable Reference later) {
        if (earlier != null && later != null && !earlier.isSameAs(later)) {
            throw new FormatException("This file's reference genome is " + later.name
                    + ", and that of the earlier records is " + earlier.name + ".");
        }
        return earlier == null ? later : earlier;
    }

    /** Two public genomes that differ block. A lab's own name may stand for any genome, so it gives only a warning. */
    public static Optional<Finding> caution(
            String source, @Nullable Reference declared, String otherSource, @Nullable Reference other) {
        if (declared != null && other != null) {
            return Optional.of(new Finding(
                            "other-reference",
                            declared.isPublic && other.isPublic ? Finding.Severity.BLOCKING : Finding.Severity.WARNING,
                            "terms.reference",
                            "The reference genomes differ: " + declared.name + " in " + source + ", " + other.name
                                    + " in " + otherSource + "." + CONSEQUENCE
                                    + " The count would be about 0, however alike the samples are."))
                    .filter(_ -> !declared.isSameAs(other));
        }
        String silent = declared != null ? otherSource : other != null ? source : source + " or " + otherSource;
        return Optional.of(Finding.note(
                "no-reference", "terms.reference", "No reference genome is named in " + silent + "." + CONSEQUENCE));
    }

    @Override
    public String toString() {
        return "Reference";
    }

    /** Accessions of one sequence are the same genome, unless they are two versions of one accession. */
    private boolean isSameAs(Reference other) {
        String accession = ContigNames.accession(name);
        int dot = name.indexOf('.');
        boolean isOtherVersion = dot > 0 && name.regionMatches(true, 0, other.name, 0, dot + 1);
        return name.equalsIgnoreCase(other.name)
                || (accession != null && accession.equals(ContigNames.accession(other.name)) && !isOtherVersion);
    }

    /** None if it names two, as a file lifted from one to the other may. */
    private static Optional<Reference> assemblyIn(String text) {
        List<Assembly> named = ASSEMBLIES.stream()
                .filter(assembly -> assembly.aliases().matcher(text).find())
                .toList();
        return named.size() == 1 ? Optional.of(new Reference(named.getFirst().name(), true)) : Optional.empty();
    }

    /** A patient's number can look like an INSDC accession, so one of those is never taken from a file's name. */
    private static Optional<Reference> accession(String text, String file) {
        Matcher prefixed = PREFIXED_ACCESSION.matcher(file);
        if (prefixed.find()) {
            return Optional.of(new Reference(prefixed.group(), true));
        }
        return INSDC_ACCESSION.matcher(text).matches() ? Optional.of(new Reference(text, true)) : Optional.empty();
    }
}
