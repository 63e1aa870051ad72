package org.blindstrand.mutation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The command behind .ci/mutate: it breaks each secret and each check in turn, and fails unless a test notices. */
final class Mutate {
    private static final Path LISTS = Path.of("src/test/resources/mutants");
    private static final Path TEST_CLASSES = Path.of("target/test-classes").toAbsolutePath();
    private static final Path CLASSES = Path.of("target/classes").toAbsolutePath();

    private Mutate() {}

    /**
     * Runs in a module's folder. It takes a scratch folder, a regular expression that picks mutants by name, and then the
     * packages and classes in which to look for secrets and checks.
     */
    static void main(String[] arguments) throws InterruptedException {
        List<String> scope = List.of(arguments).subList(2, arguments.length);
        try {
            System.exit(run(Path.of(arguments[0]), Pattern.compile(arguments[1]), scope) ? 0 : 1);
        } catch (IOException e) {
            System.err.println("mutate: " + e.getMessage());
            System.exit(2);
        }
    }

    private static boolean run(Path scratch, Pattern filter, List<String> scope)
            throws IOException, InterruptedException {
        List<Mutant> mutants = allMutants(scope);
        Map<String, String> harmless = Lists.harmless(LISTS.resolve("harmless.txt"));
        for (String name : harmless.keySet()) {
            if (mutants.stream().map(Mutant::name).noneMatch(name::equals)) {
                throw new IOException("\"" + name + "\" is listed as harmless, but there is no such mutant");
            }
        }
        mutants.removeIf(mutant -> !filter.matcher(mutant.name()).find());
        if (mutants.isEmpty()) {
            throw new IOException("no mutant's name matches " + filter);
        }
        List<Mutant> harmful = mutants.stream()
                .filter(mutant -> !harmless.containsKey(mutant.name()))
                .toList();
        int survivors = countSurvivors(harmful, scratch);
        System.out.printf(
                "%d mutants: %d killed, %d listed as harmless, %d survived%n",
                mutants.size(), harmful.size() - survivors, mutants.size() - harmful.size(), survivors);
        return survivors == 0;
    }

    private static List<Mutant> allMutants(List<String> scope) throws IOException {
        List<Source> sources = Source.under(Path.of("src/main/java"));
        List<Mutant> mutants = Lists.named(LISTS.resolve("named.txt"), sources);
        for (String name : scope) {
            List<Mutant> found = sources.stream()
                    .filter(source -> source.isIn(name))
                    .flatMap(source -> Site.mutantsOf(source).stream())
                    .toList();
            if (found.isEmpty()) {
                throw new IOException("no package or class named " + name + " has a secret or a check");
            }
            mutants.addAll(found);
        }
        return mutants;
    }

    private static int countSurvivors(List<Mutant> mutants, Path scratch) throws IOException, InterruptedException {
        var compiler = new MutantCompiler(scratch);
        int survivors = 0;
        try (var shared = new TestRunner(List.of());
                var withNodes = new TestRunner(List.of())) {
            var killers =
                    new Killers(shared, withNodes, TestMethod.allIn(TEST_CLASSES), List.of(TEST_CLASSES, CLASSES));
            for (Mutant mutant : mutants) {
                Optional<String> killer = killers.find(mutant, compiler.compile(mutant));
                System.out.println(killer.map(test -> "killed    " + mutant.name() + "\n            by " + test)
                        .orElse("SURVIVED  " + mutant.name()));
                survivors += killer.isEmpty() ? 1 : 0;
            }
        }
        return survivors;
    }
}
