package org.blindstrand.mutation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the named mutants and the harmless ones. An entry is a name, and under it indented lines of "field: value". */
final class Lists {
    private Lists() {}

    /** Each harmless mutant's name, with the reason. */
    static Map<String, String> harmless(Path file) throws IOException {
        Map<String, String> reasons = new LinkedHashMap<>();
        for (Entry entry : read(file)) {
            reasons.put(entry.name(), entry.field("because"));
        }
        return reasons;
    }

    /** Throws if one no longer applies. */
    static List<Mutant> named(Path file, List<Source> sources) throws IOException {
        List<Mutant> mutants = new ArrayList<>();
        for (Entry entry : read(file)) {
            List<Mutant> found = new ArrayList<>();
            for (Source source : sources) {
                if (source.className().equals(entry.field("in"))) {
                    anySpacing(entry.field("replace"))
                            .matcher(source.text())
                            .results()
                            .forEach(match -> found.add(apply(entry, source, match)));
                }
            }
            if (found.size() != 1) {
                throw new IOException("\"%s\" no longer applies: its code is in %s %d times, and not once"
                        .formatted(entry.name(), entry.field("in"), found.size()));
            }
            mutants.addAll(found);
        }
        return mutants;
    }

    private static Mutant apply(Entry entry, Source source, MatchResult match) {
        String text = source.text().substring(0, match.start())
                + entry.field("with")
                + source.text().substring(match.end());
        return new Mutant(
                entry.field("in") + ", named: " + entry.name(), source, text, Optional.of(entry.field("killer")));
    }

    /** The formatter may break a line anywhere. */
    private static Pattern anySpacing(String code) {
        return Pattern.compile(code.replace(" ", "")
                .codePoints()
                .mapToObj(character -> Pattern.quote(Character.toString(character)))
                .collect(Collectors.joining("\\s*")));
    }

    private static List<Entry> read(Path file) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            if (line.startsWith(" ")) {
                String[] field = line.split(":", 2);
                entries.getLast().fields().put(field[0].strip(), field[1].strip());
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                entries.add(new Entry(line, new LinkedHashMap<>()));
            }
        }
        return entries;
    }

    private record Entry(String name, Map<String, String> fields) {
        String field(String key) {
            if (!fields.containsKey(key)) {
                throw new IllegalArgumentException("\"" + name + "\" has no line \"" + key + ":\"");
            }
            return fields.get(key);
        }
    }
}
