package dev.beamext.io;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.CanBeAnnotated.Predicates.annotatedWith;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.apache.beam.sdk.annotations.Internal;
import org.junit.Test;

public class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.beamext.io");

  @Test
  public void packagesHaveNoCycles() {
    slices().matching("dev.beamext.(**)").should().beFreeOfCycles().check(LIBRARY);
  }

  @Test
  public void formatsUseOnlyWhatOutsidersCan() {
    noClasses()
        .that()
        .resideInAnyPackage("..io.formats..", "..io.spi..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.beamext..")
                .and(resideOutsideOfPackages("..io.formats..", "..io.spi..")))
        .check(LIBRARY);
  }

  /** The schema transform and two getters have no public counterpart. */
  @Test
  public void beamsInternalsAreLeftAlone() {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAPackage("org.apache.beam.vendor..")
                .or(
                    resideOutsideOfPackages("..schemas.transforms")
                        .and(not(nameMatching(".*WindowingStrategy")))
                        .and(annotatedWith(Internal.class))))
        .orShould()
        .accessTargetWhere(
            target(annotatedWith(Internal.class)).and(not(target(nameMatching("getOptions")))))
        .check(LIBRARY);
  }
}
