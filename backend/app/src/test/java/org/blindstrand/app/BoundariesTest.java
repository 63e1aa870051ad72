package org.blindstrand.app;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.blindstrand.engine.DryRun;
import org.junit.jupiter.api.Test;
import org.springframework.stereotype.Component;

class BoundariesTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages(
                    "org.blindstrand.node", "org.blindstrand.formats", "org.blindstrand.cli", "org.blindstrand.bench");

    @Test
    void featuresFormNoCycle() {
        slices().matching("org.blindstrand.node.(*)..")
                .should()
                .beFreeOfCycles()
                // Generated code, which names the type that we give it for terms.
                .ignoreDependency(resideInAPackage("..node.api"), resideInAPackage("..node.web"))
                .check(CLASSES);
    }

    @Test
    void onlyTheEnginesPublicPackagesAreUsed() {
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage("org.blindstrand.engine..")
                        .and(not(resideInAPackage("org.blindstrand.engine")))
                        .and(not(resideInAPackage("org.blindstrand.engine.library"))))
                .check(CLASSES);
    }

    @Test
    void aNodeNeverPlaysBothParties() {
        noClasses()
                .that()
                .resideInAPackage("..blindstrand.node..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(DryRun.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("..blindstrand.cli..", "..engine.library..")
                .check(CLASSES);
    }

    @Test
    void formatsStandAlone() {
        noClasses()
                .that()
                .resideInAPackage("..blindstrand.formats..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "..blindstrand.node..")
                .check(CLASSES);
    }

    @Test
    void whatTalksToPeersCannotReachStoredData() {
        noClasses()
                .that()
                .resideInAnyPackage("..node.link..", "..node.messages..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..node.datasets..", "..node.storage..", "..jdbc..")
                .check(CLASSES);
    }

    /** What is stored or signed must not change when the API's spec does. */
    @Test
    void onlyControllersAndViewsUseTheGeneratedClasses() {
        noClasses()
                .that()
                .resideInAPackage("..blindstrand.node..")
                .and()
                .resideOutsideOfPackage("..node.api")
                .and()
                .haveNameNotMatching(".*(Controller|View|\\.Problem|\\.StateParameter)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..node.api")
                .check(CLASSES);
    }

    /** A component that is a record has accessors, which would hand its keys and its tables to others. */
    @Test
    void nobodyTakesAComponentsCollaborators() {
        noClasses()
                .should()
                .callMethodWhere(describe("a component's accessor is called", call -> {
                    JavaClass owner = call.getTargetOwner();
                    return owner.isRecord()
                            && owner.isMetaAnnotatedWith(Component.class)
                            && owner.tryGetField(call.getName()).isPresent()
                            && call.getTarget().getRawParameterTypes().isEmpty();
                }))
                .check(CLASSES);
    }
}
