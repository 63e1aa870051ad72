package org.blindstrand.formats.archives;

import java.util.regex.Pattern;

/** How a file names its sample, in an archive or by itself. */
public final class FileNames {
    private static final Pattern EXTENSIONS = Pattern.compile(
            "(?i)(\\.(fa|fas|fasta|fna|faa|fsa|aln|seq|txt|fq|fastq|gb|gbk|gbff|embl|vcf|tsv|csv|tab|xlsx))?(\\.(b?gz|bz2|xz|zst))?$");

    /** Pipelines give every sample's file one of these names, in a folder of its own. */
    private static final Pattern GENERIC =
            Pattern.compile("(?i)consensus|(final\\.)?contigs|scaffolds|assembly|genome|genomic|sequences?");

    private FileNames() {}

    /** {@code run/P1.fasta.gz} gives {@code P1}, and {@code run/P1/contigs.fa} gives {@code P1/contigs}. */
    public static String sample(String path) {
        String whole = withFolders(path);
        int slash = whole.lastIndexOf('/');
        String name = whole.substring(slash + 1);
        return name.isEmpty() || isGeneric(name) ? whole.substring(whole.lastIndexOf('/', slash - 1) + 1) : name;
    }

    /** Whether any sample's file may have this name. */
    public static boolean isGeneric(String name) {
        return GENERIC.matcher(name).matches();
    }

    /** The path without its extensions, for samples whose files have one name. */
    public static String withFolders(String path) {
        String bare = EXTENSIONS.matcher(path.replace('\\', '/')).replaceFirst("");
        return bare.isBlank() ? path : bare;
    }
}
