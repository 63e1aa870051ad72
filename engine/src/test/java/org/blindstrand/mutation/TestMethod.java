package org.blindstrand.mutation;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;

/**
 * A test with all its cases.
 *
 * @param name as {@code Class.method}
 * @param id JUnit's name for it
 */
record TestMethod(String name, String packageName, boolean isAboutSecurity, String id) {
    /** Pins are left out: whoever breaks a protocol can record them again. */
    static List<TestMethod> allIn(Path classes) {
        return Jupiter.discover(
                        DiscoverySelectors.selectClasspathRoots(Set.of(classes)).getFirst())
                .getDescendants()
                .stream()
                .filter(test -> test.getSource().orElseThrow() instanceof MethodSource)
                .filter(test -> !test.getTags().contains(TestTag.create("pins")))
                .map(TestMethod::of)
                .sorted(Comparator.comparing(TestMethod::name))
                .toList();
    }

    private static TestMethod of(TestDescriptor test) {
        var method = (MethodSource) test.getSource().orElseThrow();
        return new TestMethod(
                method.getJavaClass().getSimpleName() + "." + method.getMethodName(),
                method.getJavaClass().getPackageName(),
                test.getTags().contains(TestTag.create("security")),
                test.getUniqueId().toString());
    }
}
