package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.type.filter.AnnotationTypeFilter;

/** The manual promises to list every setting, and an operator has no other place to find one. */
class SettingsGuideTest {
    private static final String NAME = "(blindstrand(?:\\.[a-z-]+)+)";
    private static final Pattern DOCUMENTED = Pattern.compile("`" + NAME + "`");
    private static final Pattern READ_BY_NAME = Pattern.compile("(?:\\$\\{|Property\\(\\s*\")" + NAME);

    @Test
    void theGuideHasARowForEverySettingAndForNoOther() throws Exception {
        Set<String> settings = new TreeSet<>(boundToClasses());
        settings.addAll(readByName());

        Stream<String> documented = Files.readAllLines(Path.of("../../docs/configuration.md")).stream()
                .filter(line -> line.startsWith("|"))
                .flatMap(row -> matches(DOCUMENTED, row));

        assertThat(documented).containsExactlyInAnyOrderElementsOf(settings);
    }

    private static Set<String> boundToClasses() throws ClassNotFoundException {
        var scanner = new ClassPathScanningCandidateComponentProvider(false);
        scanner.addIncludeFilter(new AnnotationTypeFilter(ConfigurationProperties.class));
        Set<String> names = new TreeSet<>();
        for (var found : scanner.findCandidateComponents(NodeApplication.class.getPackageName())) {
            Class<?> group = Class.forName(found.getBeanClassName());
            String prefix = Objects.requireNonNull(group.getAnnotation(ConfigurationProperties.class))
                    .value();
            for (var parameter : group.getDeclaredConstructors()[0].getParameters()) {
                names.add(prefix + "." + DataObjectPropertyName.toDashedForm(parameter.getName()));
            }
        }
        return names;
    }

    private static Set<String> readByName() throws IOException {
        Set<String> names = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path source : files.filter(Files::isRegularFile).toList()) {
                matches(READ_BY_NAME, Files.readString(source)).forEach(names::add);
            }
        }
        return names;
    }

    private static Stream<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }
}
