package org.blindstrand.node.datasets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;

/** Finds the records that a user has named, in one pass over a dataset's names. */
final class RecordLookup {
    private static final Pattern SPACE = Pattern.compile("\\s");

    private final List<String> names;
    private final Map<String, List<Integer>> byName = new HashMap<>();
    private final Map<String, List<Integer>> byFirstWord = new HashMap<>();

    RecordLookup(StoredDataset dataset, List<String> names) {
        Set<String> wanted = new HashSet<>(names);
        if (wanted.contains(null)) {
            throw Problem.invalidField("names", "A name cannot be null.");
        }
        this.names = names;
        dataset.names().between(0, dataset.count()).forEach(record -> {
            String word = SPACE.split(record.getValue(), 2)[0];
            if (wanted.contains(record.getValue())) {
                byName.computeIfAbsent(record.getValue(), _ -> new ArrayList<>())
                        .add(record.getKey());
            }
            if (wanted.contains(word)) {
                byFirstWord.computeIfAbsent(word, _ -> new ArrayList<>()).add(record.getKey());
            }
        });
    }

    /** For a change that cannot be taken back, a first word is not enough. Of equal names it finds the first. */
    List<Integer> exactly() {
        return names.stream().map(name -> found(name, byName).getFirst()).toList();
    }

    List<Integer> orByFirstWord() {
        return names.stream()
                .map(name -> {
                    List<Integer> found = found(name, byName.containsKey(name) ? byName : byFirstWord);
                    if (found.size() > 1) {
                        throw refusal("More than one", name);
                    }
                    return found.getFirst();
                })
                .toList();
    }

    private static List<Integer> found(String name, Map<String, List<Integer>> among) {
        List<Integer> found = among.get(name);
        if (found == null) {
            throw refusal("No", name);
        }
        return found;
    }

    private static Problem refusal(String howMany, String name) {
        return Problem.invalidField("names", howMany + " record has the name " + PlainText.printable(name) + ".");
    }
}
