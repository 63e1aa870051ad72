package org.blindstrand.formats.archives;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which files of a folder are worth packing. What pipelines put beside their samples is often a hundred times as large.
 * Only names count here: the readers judge the content.
 *
 * @param sent the places in the list of those to send
 * @param leftOut those of the files that hold no sample. The rest of snippy's output is in neither list.
 */
public record FolderChoice(List<Integer> sent, List<Integer> leftOut) {
    /** The endings of the files that go with a VCF file of the same name. Each may also be packed as .gz. */
    public static final List<String> COVERAGE = List.of(".missing.bed", ".covered.bed", ".aligned.fa");

    private static final String PACKED = "(\\.(b?gz|bz2|xz|zst))?";

    /** Its first group is the name without the endings. */
    public static final Pattern VCF = Pattern.compile("(?is)(.*?)\\.(g\\.vcf|gvcf|vcf)" + PACKED);

    private static final Pattern BULK = Pattern.compile("(?is).*\\.(bam|bai|cram|crai|sam|fai|gzi|tbi|csi|idx|dict|gfa"
            + "|fastg|fast5|pod5|log|err|nosex|md5|json|ya?ml|html|pdf|png|svg|sh)" + PACKED);
    private static final Pattern READS = Pattern.compile("(?is).*\\.(fastq|fq)" + PACKED);
    private static final Pattern SNIPPYS = Pattern.compile("(?s)(?:(snps)\\.vcf|(.+)\\.aligned\\.fa)(?:\\.gz)?");

    /** Each path starts with the folder that was chosen, and has a slash after each folder. */
    public static FolderChoice among(List<String> paths) {
        Map<String, Set<String>> snippys = new HashMap<>();
        paths.stream()
                .collect(Collectors.groupingBy(
                        FolderChoice::folder, Collectors.mapping(FolderChoice::name, Collectors.toSet())))
                .forEach((folder, names) -> snippys.put(folder, snippysCalls(names)));
        snippys.values().removeIf(Set::isEmpty);
        Set<String> aboveSnippys =
                snippys.keySet().stream().map(FolderChoice::folder).collect(Collectors.toSet());

        List<Integer> sent = new ArrayList<>();
        List<Integer> leftOut = new ArrayList<>();
        for (int place = 0; place < paths.size(); place++) {
            String path = paths.get(place);
            String name = name(path);
            Set<String> calls = snippys.get(folder(path));
            int reference = path.lastIndexOf("/reference/");
            if (calls != null) {
                if (calls.contains(name)) {
                    sent.add(place);
                }
            } else if (reference < 0 || !snippys.containsKey(path.substring(0, reference))) {
                boolean isBulk = BULK.matcher(name).matches()
                        || (name.startsWith("core.") && aboveSnippys.contains(folder(path)));
                (isBulk ? leftOut : sent).add(place);
            }
        }

        // Files of reads count as samples only if the chosen folder has no other sample.
        Predicate<Integer> isReads = place -> READS.matcher(paths.get(place)).matches();
        Set<String> withOthers = sent.stream()
                .filter(isReads.negate())
                .map(place -> chosen(paths.get(place)))
                .collect(Collectors.toSet());
        Predicate<Integer> isSpare = isReads.and(place -> withOthers.contains(chosen(paths.get(place))));
        sent.stream().filter(isSpare).forEach(leftOut::add);
        sent.removeIf(isSpare);
        return new FolderChoice(sent, leftOut);
    }

    /** The VCF file and its coverage, if snippy has written these files for one sample under its usual prefix or another. */
    private static Set<String> snippysCalls(Set<String> names) {
        Set<String> prefixes = new HashSet<>();
        for (String name : names) {
            Matcher own = SNIPPYS.matcher(name);
            if (own.matches()) {
                prefixes.add(own.group(1) == null ? own.group(2) : own.group(1));
            }
        }
        if (prefixes.size() != 1) {
            return Set.of();
        }
        String prefix = prefixes.iterator().next();
        boolean holdsOtherSamples =
                names.stream().anyMatch(name -> VCF.matcher(name).matches() && !name.startsWith(prefix + "."));
        if (holdsOtherSamples || plainOrPacked(names, prefix + ".vcf").findAny().isEmpty()) {
            return Set.of();
        }
        return Stream.concat(Stream.of(".vcf"), COVERAGE.stream())
                .flatMap(ending -> plainOrPacked(names, prefix + ending))
                .collect(Collectors.toSet());
    }

    private static Stream<String> plainOrPacked(Set<String> names, String name) {
        return Stream.of(name, name + ".gz").filter(names::contains).limit(1);
    }

    private static String chosen(String path) {
        return path.substring(0, path.indexOf('/') + 1);
    }

    private static String folder(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    private static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
