package org.blindstrand.node;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.web.ErrorCode;
import org.junit.jupiter.api.Test;

/** Scripts branch on error codes, so the manual's tables of them are written from the code. */
class ErrorCodesTest {
    private static final Path PAGE = Path.of("../../docs/errors.md");
    private static final Path SOURCE = Path.of("src/main/java/org/blindstrand/node/web/ErrorCode.java");
    private static final Pattern COMMENTED_CONSTANT =
            Pattern.compile("/\\*\\*((?:(?!\\*/).)*)\\*/\\s*([A-Z_]+)\\((\\d+)\\)", Pattern.DOTALL);

    /** A table's two header lines, and then its rows. */
    private static final Pattern TABLE = Pattern.compile("(\\|.*\\n\\|---.*\\n)(?:\\|.*\\n)*");

    private record Row(ErrorCode code, String status, String meaning) {}

    @Test
    void everyRefusalHasAnErrorCode() {
        assertThat(Refusal.values())
                .allMatch(refusal -> refusal.problem().code().code().equals(refusal.code()));
    }

    @Test
    void theManualsTablesAreThoseOfTheCode() throws IOException {
        String page = Files.readString(PAGE);
        var tables = List.of(refusals(), endings()).iterator();
        String current = TABLE.matcher(page).replaceAll(_ -> "$1" + tables.next());
        assertThat(tables).as("tables that the page lacks").isExhausted();
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(PAGE, current);
        }

        assertThat(Files.readString(PAGE))
                .withFailMessage("docs/errors.md is stale. Write it again with: mvn -pl backend/node -am test"
                        + " -Dtest=ErrorCodesTest -Dsurefire.failIfNoSpecifiedTests=false -Dregenerate")
                .isEqualTo(current);
    }

    private static String refusals() throws IOException {
        List<Row> rows = COMMENTED_CONSTANT
                .matcher(Files.readString(SOURCE))
                .results()
                .map(found -> new Row(ErrorCode.valueOf(found.group(2)), found.group(3), markdown(found.group(1))))
                .toList();
        assertThat(rows)
                .as("codes whose comment says what they mean")
                .extracting(Row::code)
                .containsExactly(ErrorCode.values());
        return rows.stream()
                .filter(row -> row.code() != ErrorCode.NOT_ACKNOWLEDGED)
                .sorted(comparing(row -> row.code().code()))
                .map(row -> "| `%s` | %s | %s |\n".formatted(row.code().code(), row.status(), row.meaning()))
                .collect(joining());
    }

    private static String endings() {
        return Stream.of(Ending.values())
                .sorted(comparing(Ending::code))
                .map(ending -> "| `%s` | %s |\n".formatted(ending.code(), ending.detail()))
                .collect(joining());
    }

    private static String markdown(String comment) {
        return comment.replaceAll("\\s*\\n\\s*\\*?\\s*", " ")
                .replaceAll("\\{@code ([^}]*)}", "`$1`")
                .strip();
    }
}
