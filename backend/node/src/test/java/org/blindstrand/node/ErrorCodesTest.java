package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.blindstrand.node.messages.Refusal;
import org.junit.jupiter.api.Test;

/** Scripts branch on error codes, so none may be left out of the API guide. */
class ErrorCodesTest {
    private static final Pattern IN_SOURCE =
            Pattern.compile("(?:new Problem\\([^\";]*?|Problem\\.unusable\\(\\s*|new FailureDto\\(\\s*)\"([a-z-]+)\"");

    @Test
    void everyCodeInTheSourceIsInTheGuidesTables() throws Exception {
        Set<String> codes = literalCodes();
        Stream.of(Refusal.class, Class.forName("org.blindstrand.node.comparisons.Ending"))
                .flatMap(type -> Stream.of(type.getEnumConstants()))
                .forEach(constant -> codes.add(
                        ((Enum<?>) constant).name().toLowerCase(Locale.ROOT).replace('_', '-')));
        List<String> documented = Files.readAllLines(Path.of("../../docs/api.md")).stream()
                .filter(line -> line.startsWith("|"))
                .flatMap(row -> matches(Pattern.compile("`([a-z-]+)`"), row))
                .toList();

        assertThat(codes)
                .contains("too-large", "invalid-terms", "invitation-used", "cancelled-here")
                .isSubsetOf(documented);
    }

    private static Set<String> literalCodes() throws IOException {
        Set<String> codes = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                matches(IN_SOURCE, Files.readString(file)).forEach(codes::add);
            }
        }
        return codes;
    }

    private static Stream<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }
}
