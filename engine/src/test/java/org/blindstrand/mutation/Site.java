package org.blindstrand.mutation;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An expression that a pattern found, and how to break it.
 *
 * @param shown the code that names the mutant
 * @param template the broken expression, with {@code %s} for the sound one
 */
record Site(String kind, Tree expression, Tree shown, String template) {
    private static final int MOST_SHOWN = 60;

    /** A name holds no line number and no package, so that it outlives most changes to the code. */
    static List<Mutant> mutantsOf(Source source) {
        Map<String, Integer> seen = new HashMap<>();
        List<Mutant> mutants = new ArrayList<>();
        for (Site site : Stream.concat(Secrets.in(source), Checks.in(source)).toList()) {
            String name = site.nameIn(source);
            int count = seen.merge(name, 1, Integer::sum);
            mutants.add(new Mutant(
                    count == 1 ? name : name + " #" + count, source, site.applyTo(source), Optional.empty()));
        }
        return mutants;
    }

    private String nameIn(Source source) {
        String place = source.className();
        for (Tree outer : source.pathTo(expression)) {
            if (outer instanceof MethodTree method) {
                place += "." + method.getName().toString().replace("<init>", "new");
                break;
            }
        }
        String code = source.text()
                .substring(source.start(shown), source.end(shown))
                .replaceAll("(?<=\\()\\s+|\\s+(?=\\.)", "")
                .replaceAll("\\s+", " ");
        return place + ", " + kind + ": "
                + (code.length() <= MOST_SHOWN ? code : code.substring(0, MOST_SHOWN) + "...");
    }

    private String applyTo(Source source) {
        String text = source.text();
        int start = source.start(expression);
        int end = source.end(expression);
        return text.substring(0, start) + template.formatted(text.substring(start, end)) + text.substring(end);
    }
}
