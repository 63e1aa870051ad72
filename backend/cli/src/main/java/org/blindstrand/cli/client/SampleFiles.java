package org.blindstrand.cli.client;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.blindstrand.cli.BadInputException;

/** Finds the files that the given paths stand for. Only names count here: the node reads and judges the content. */
final class SampleFiles {
    private static final String PACKED = "(\\.(b?gz|bz2|xz|zst))?";
    private static final Pattern BULK = Pattern.compile("(?is).*\\.(bam|bai|cram|crai|sam|fai|gzi|tbi|csi|idx|dict|gfa"
            + "|fastg|fast5|pod5|log|err|nosex|md5|json|ya?ml|html|pdf|png|svg|sh)" + PACKED);
    private static final Pattern READS = Pattern.compile("(?is).*\\.(fastq|fq)" + PACKED);
    private static final Pattern VCF = Pattern.compile("(?is)(.*?)\\.(g\\.vcf|gvcf|vcf)" + PACKED);
    private static final List<String> COVERAGE = List.of(".missing.bed", ".covered.bed", ".aligned.fa");
    private static final List<String> PLINK = List.of(".bed", ".bim", ".fam");

    private final Set<Path> files = new LinkedHashSet<>();
    private final List<Path> leftOut = new ArrayList<>();
    private final Set<Path> visited = new LinkedHashSet<>();

    SampleFiles(List<Path> paths) throws IOException {
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                addFolder(path.toAbsolutePath().normalize());
            } else {
                withCompanions(path)
                        .forEach(file -> files.add(file.toAbsolutePath().normalize()));
            }
        }
    }

    /** By their paths in an archive. These start with the innermost folder that holds them all, which may name a sample. */
    Map<String, Path> byEntryName() {
        Path common = Objects.requireNonNull(files.iterator().next().getParent());
        for (Path file : files) {
            while (!file.startsWith(common) && common.getParent() != null) {
                common = common.getParent();
            }
        }
        int start = Math.max(0, common.getNameCount() - 1);
        Map<String, Path> entries = new LinkedHashMap<>();
        files.forEach(file -> entries.put(
                file.subpath(start, file.getNameCount())
                        .toString()
                        .replace(file.getFileSystem().getSeparator(), "/"),
                file));
        return entries;
    }

    /** What the folders hold besides samples, without the rest of snippy's output. */
    List<Path> leftOut() {
        return leftOut;
    }

    /** A VCF file with its coverage, or PLINK's three files by one of them or by their prefix. */
    static List<Path> withCompanions(Path file) {
        Matcher vcf = VCF.matcher(name(file));
        if (vcf.matches()) {
            return Stream.concat(
                            Stream.of(file),
                            COVERAGE.stream().flatMap(ending -> plainOrPacked(file, vcf.group(1) + ending)))
                    .toList();
        }
        String prefix = Files.exists(file) ? name(file).replaceFirst("\\.(bed|bim|fam)$", "") : name(file);
        List<Path> plink = PLINK.stream()
                .flatMap(ending -> plainOrPacked(file, prefix + ending))
                .toList();
        return !plink.isEmpty() && (plink.contains(file) || !Files.exists(file)) ? plink : List.of(file);
    }

    private void addFolder(Path folder) throws IOException {
        List<Path> found = new ArrayList<>();
        walk(folder, found);
        // Files of reads count as samples only if the folder has no other sample.
        if (!found.stream().allMatch(SampleFiles::isReads)) {
            found.stream().filter(SampleFiles::isReads).forEach(leftOut::add);
            found.removeIf(SampleFiles::isReads);
        }
        if (found.isEmpty() && files.stream().noneMatch(file -> file.startsWith(folder))) {
            throw new BadInputException(folder + ": The folder holds no file of samples.");
        }
        files.addAll(found);
    }

    /** Follows links, as workflow managers publish their results so. Returns whether the folder is snippy's. */
    private boolean walk(Path folder, List<Path> found) throws IOException {
        if (!visited.add(folder.toRealPath())) {
            return false;
        }
        List<Path> children;
        try (Stream<Path> all = Files.list(folder)) {
            children =
                    all.filter(child -> !name(child).startsWith(".")).sorted().toList();
        }
        List<Path> calls = snippysCalls(children);
        boolean holdsSnippys = false;
        for (Path child : children) {
            if (Files.isDirectory(child) && (calls.isEmpty() || !name(child).equals("reference"))) {
                holdsSnippys |= walk(child, found);
            }
        }
        if (!calls.isEmpty()) {
            found.addAll(withCompanions(calls.getFirst()));
            return true;
        }
        for (Path child : children) {
            if (!Files.isDirectory(child)) {
                boolean isBulk = BULK.matcher(name(child)).matches()
                        || (holdsSnippys && name(child).startsWith("core."));
                (isBulk ? leftOut : found).add(child);
            }
        }
        return false;
    }

    /** Its VCF file, plain or packed, if snippy has written these files for one sample under its usual prefix or another. */
    private static List<Path> snippysCalls(List<Path> children) {
        List<String> prefixes = children.stream()
                .map(SampleFiles::name)
                .filter(name -> name.matches("snps\\.vcf(\\.gz)?|.+\\.aligned\\.fa(\\.gz)?"))
                .map(name -> name.replaceFirst("\\.(vcf|aligned\\.fa)(\\.gz)?$", ""))
                .distinct()
                .toList();
        if (prefixes.size() != 1) {
            return List.of();
        }
        String prefix = prefixes.getFirst();
        boolean holdsOtherSamples = children.stream()
                .map(SampleFiles::name)
                .anyMatch(name -> VCF.matcher(name).matches() && !name.startsWith(prefix + "."));
        return holdsOtherSamples
                ? List.of()
                : plainOrPacked(children.getFirst(), prefix + ".vcf").toList();
    }

    private static Stream<Path> plainOrPacked(Path sibling, String name) {
        return Stream.of(name, name + ".gz")
                .map(sibling::resolveSibling)
                .filter(Files::exists)
                .limit(1);
    }

    private static boolean isReads(Path file) {
        return READS.matcher(name(file)).matches();
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
