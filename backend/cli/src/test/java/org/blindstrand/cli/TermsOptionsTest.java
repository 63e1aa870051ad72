package org.blindstrand.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Map;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class TermsOptionsTest {
    @Test
    void aBoundOnDifferencesIsANumberOrAWord() {
        assertThat(read("--max-differences=20000")).containsEntry("maxDifferences", new BigDecimal(20000));
        assertThat(read("--max-differences=off")).containsEntry("maxDifferences", "off");
    }

    private static Map<String, Object> read(String option) {
        return CommandLine.populateCommand(new TermsOptions(), option).read();
    }
}
