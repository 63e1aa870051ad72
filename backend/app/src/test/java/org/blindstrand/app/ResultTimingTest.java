package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.blindstrand.engine.Party;
import org.blindstrand.node.audit.ResultReads;
import org.blindstrand.node.comparisons.Results;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.datasets.ClearRecords;
import org.blindstrand.node.ownlinks.OwnLinks;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.Result;
import org.junit.jupiter.api.Test;
import org.springframework.context.event.EventListener;

/** A partner must not be able to time the reading of a result that it is not due, or the search for own links. {@link Results} says why. */
class ResultTimingTest {
    private static final JavaClasses NODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("org.blindstrand.node");

    /** The first pads its time to a public step. The others read only links that both labs are due. */
    private static final Set<String> SAFE = Set.of("Outcomes.use", "LinkWatch.check", "Legends.linkedIfShared");

    @Test
    void nothingThatAPartnerCanTimeLeadsToAResult() {
        assertThat(pathsToResults(SAFE)).isEmpty();
    }

    @Test
    void eachSafeMethodIsNeeded() {
        for (String safe : SAFE) {
            var others = new HashSet<>(SAFE);
            others.remove(safe);
            assertThat(pathsToResults(others)).as(safe).isNotEmpty();
        }
    }

    @Test
    void noMethodIsGivenBothAConnectionAndAResult() {
        assertThat(methods().filter(method -> takes(method, ByteChannel.class)))
                .isNotEmpty()
                .noneMatch(method ->
                        takes(method, Result.class) || takes(method, Success.class) || takes(method, Receipt.class));
    }

    @Test
    void oneClassSelectsResults() throws IOException {
        Pattern select = Pattern.compile(
                "(?s)\\bselect \\* from comparisons|\\bselect (?:(?!\\bfrom\\b|;).)*\\bsealed_(?:result|masked_result|signatures|paged_pairs)\\b(?! is |-)");
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("../node/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (select.matcher(Files.readString(file)).find()) {
                    found.add(file.getFileName().toString());
                }
            }
        }
        assertThat(found).containsExactly("Results.java");
    }

    /** A lambda's calls count as those of the method that it stands in. */
    private static List<String> pathsToResults(Set<String> safe) {
        Map<JavaCodeUnit, String> paths = new HashMap<>();
        methods().filter(ResultTimingTest::canBeTimed).forEach(method -> paths.put(method, name(method)));
        List<String> found = new ArrayList<>();
        Deque<JavaCodeUnit> toVisit = new ArrayDeque<>(paths.keySet());
        while (!toVisit.isEmpty()) {
            JavaCodeUnit method = toVisit.poll();
            String path = paths.get(method);
            if (readsAResult(method)) {
                found.add(path);
            } else if (!safe.contains(name(method))) {
                accesses(method).flatMap(ResultTimingTest::targets).forEach(next -> {
                    if (paths.putIfAbsent(next, path + " > " + name(next)) == null) {
                        toVisit.add(next);
                    }
                });
            }
        }
        return found;
    }

    private static boolean canBeTimed(JavaCodeUnit method) {
        return method.isAnnotatedWith(EventListener.class)
                || takes(method, ByteChannel.class)
                || accesses(method)
                        .anyMatch(access -> access.getTarget().getRawParameterTypes().stream()
                                .anyMatch(type -> type.isAssignableTo(ByteChannel.class)));
    }

    private static boolean readsAResult(JavaCodeUnit method) {
        return method.getOwner().isEquivalentTo(Results.class)
                || method.getOwner().isEquivalentTo(ResultReads.class)
                || comparesInTheClear(method)
                || (method.getOwner().isEquivalentTo(Party.class)
                        && Set.of("outcome", "results", "matches").contains(method.getName()));
    }

    /** The time of that follows the lab's own records. */
    private static boolean comparesInTheClear(JavaCodeUnit method) {
        return (method.getOwner().isEquivalentTo(OwnLinks.class)
                        && method.getName().equals("of"))
                || (method.getOwner().isEquivalentTo(ClearRecords.Snapshot.class)
                        && method.getName().equals("read"));
    }

    private static Stream<JavaCodeUnitAccess<?>> accesses(JavaCodeUnit method) {
        return Stream.concat(method.getCallsFromSelf().stream(), method.getCodeUnitReferencesFromSelf().stream());
    }

    /** The method itself, and those that override one of the node's. */
    private static Stream<JavaCodeUnit> targets(JavaCodeUnitAccess<?> access) {
        JavaClass owner = access.getTargetOwner();
        Stream<JavaClass> subclasses = NODE.contain(owner.getName()) ? owner.getAllSubclasses().stream() : Stream.of();
        return Stream.concat(
                access.getTarget().resolveMember().stream(),
                subclasses
                        .flatMap(subclass -> subclass.getMethods().stream())
                        .filter(method -> method.getName().equals(access.getName())));
    }

    private static Stream<JavaCodeUnit> methods() {
        return NODE.stream().flatMap(type -> type.getCodeUnits().stream());
    }

    private static boolean takes(JavaCodeUnit method, Class<?> type) {
        return method.getRawParameterTypes().stream().anyMatch(parameter -> parameter.isAssignableTo(type));
    }

    private static String name(JavaCodeUnit method) {
        return method.getOwner().getSimpleName() + "." + method.getName();
    }
}
