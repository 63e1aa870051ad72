package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Only one package has SQL that names a table, so a change to the table stays within that package. */
class TableOwnersTest {
    private static final Path SOURCES = Path.of("src/main/java/org/blindstrand/node");
    private static final Path MIGRATIONS = Path.of("src/main/resources/db/migration");
    private static final Pattern CREATED = Pattern.compile("create (?:table|view) (\\w+)");
    private static final Pattern COMMENT = Pattern.compile("(?ms)^\\s*/\\*.*?\\*/|(?:^|\\s)//[^\\n]*");
    private static final Set<String> OF_LIBRARIES =
            Set.of("spring_session", "spring_session_attributes", "scheduled_tasks", "background_tasks");

    /** It only looks ahead at the name, which may begin another use. */
    private static final Pattern USE = Pattern.compile("(?i)\\b(?:from|into|update|join|table|using)\\s+(?=(\\w+))");

    private static final Map<String, Set<Path>> USERS = new HashMap<>();

    static List<String> tables() throws IOException {
        var migrations = new StringBuilder();
        for (Path file : filesIn(MIGRATIONS)) {
            migrations.append(Files.readString(file));
        }
        return CREATED.matcher(migrations)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @BeforeAll
    static void readSources() throws IOException {
        for (Path file : filesIn(SOURCES)) {
            USE.matcher(COMMENT.matcher(Files.readString(file)).replaceAll(""))
                    .results()
                    .forEach(use -> USERS.computeIfAbsent(use.group(1).toLowerCase(Locale.ROOT), _ -> new TreeSet<>())
                            .add(SOURCES.relativize(file.getParent())));
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aTableHasOneOwner(String table) {
        assertThat(USERS.getOrDefault(table, Set.of()))
                .as("The packages that use %s", table)
                .hasSize(OF_LIBRARIES.contains(table) ? 0 : 1);
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
