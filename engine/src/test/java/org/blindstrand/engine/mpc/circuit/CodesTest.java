package org.blindstrand.engine.mpc.circuit;

import static org.assertj.core.api.Assertions.assertThat;

import org.blindstrand.engine.Cleartext;
import org.blindstrand.engine.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("security")
class CodesTest {
    private static final int SYMBOLS = 5;

    /** Five symbols take three bits, so a cheat has three more codes. The map does not take the first symbol to 0. */
    @ParameterizedTest
    @CsvSource({"0, 4", "1, 3", "4, 0", "5, 4", "6, 4", "7, 4"})
    void aCodeThatStandsForNoSymbolIsMappedAsTheFirst(byte code, long mapped) {
        long found = Cleartext.valueOf(gates -> {
            Bus codes = Codes.enter(gates, Role.PROPOSER, new byte[] {code}, SYMBOLS, 1);
            Bus images = Codes.mapBackwards(gates, codes, SYMBOLS, 1, symbol -> SYMBOLS - 1 - symbol);
            return new Scalar(images.at(0), Range.upTo(7));
        });

        assertThat(found).isEqualTo(mapped);
    }
}
