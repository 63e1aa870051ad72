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
import java.util.stream.Stream;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.formats.archives.FolderChoice;

/** Finds the files that the given paths stand for. */
final class SampleFiles {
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
        files.forEach(file -> entries.put(withSlashes(file.subpath(start, file.getNameCount())), file));
        return entries;
    }

    /** What the folders hold besides samples, without the rest of snippy's output. */
    List<Path> leftOut() {
        return leftOut;
    }

    /** A VCF file with its coverage, or PLINK's three files by one of them or by their prefix. */
    static List<Path> withCompanions(Path file) {
        Matcher vcf = FolderChoice.VCF.matcher(name(file));
        if (vcf.matches()) {
            return Stream.concat(
                            Stream.of(file),
                            FolderChoice.COVERAGE.stream()
                                    .flatMap(ending -> plainOrPacked(file, vcf.group(1) + ending)))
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
        FolderChoice choice = FolderChoice.among(found.stream()
                .map(file -> "folder/" + withSlashes(folder.relativize(file)))
                .toList());
        if (choice.sent().isEmpty() && files.stream().noneMatch(file -> file.startsWith(folder))) {
            throw new BadInputException(folder + ": The folder holds no file of samples.");
        }
        choice.sent().forEach(place -> files.add(found.get(place)));
        choice.leftOut().forEach(place -> leftOut.add(found.get(place)));
    }

    /** Follows links, as workflow managers publish their results so. Subfolders come first. */
    private void walk(Path folder, List<Path> found) throws IOException {
        if (!visited.add(folder.toRealPath())) {
            return;
        }
        List<Path> own = new ArrayList<>();
        try (Stream<Path> children = Files.list(folder)) {
            for (Path child : children.filter(child -> !name(child).startsWith("."))
                    .sorted()
                    .toList()) {
                if (Files.isDirectory(child)) {
                    walk(child, found);
                } else {
                    own.add(child);
                }
            }
        }
        found.addAll(own);
    }

    private static Stream<Path> plainOrPacked(Path sibling, String name) {
        return Stream.of(name, name + ".gz")
                .map(sibling::resolveSibling)
                .filter(Files::exists)
                .limit(1);
    }

    private static String withSlashes(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
