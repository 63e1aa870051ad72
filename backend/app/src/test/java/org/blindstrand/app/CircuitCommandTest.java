package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CircuitCommandTest {
    /** Two 2-bit inputs; their bitwise AND in five bits, and the low bit of A. */
    private static final String CIRCUIT = """
            5 10
            2 2 2
            2 5 1

            4 2 0 1 2 3 4 5 MAND
            1 1 0 6 EQ
            1 1 0 7 EQ
            1 1 0 8 EQ
            1 1 0 9 EQW
            """;

    @TempDir
    Path folder;

    @Test
    void printsEachOutputInHex() throws Exception {
        Cli cli = run(CIRCUIT, "3", "0x2", "--security", "covert");

        assertThat(cli.status()).as(cli.err()).isZero();
        assertThat(cli.out().lines()).containsExactly("02", "1");
        assertThat(cli.err()).contains("2 ANDs", "covert");
    }

    @Test
    void refusesAMalformedFileWithItsLine() throws Exception {
        Cli cli = run(CIRCUIT.replace("EQW", "NOR"), "3", "2");

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("circuit.txt: line 9", "'NOR'");
    }

    @Test
    void refusesAnInputThatDoesNotFit() throws Exception {
        Cli cli = run(CIRCUIT, "3", "4");

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("B has 3 bits");
    }

    private Cli run(String circuit, String... arguments) throws Exception {
        Path file = Files.writeString(folder.resolve("circuit.txt"), circuit);
        return Cli.run(
                Stream.concat(Stream.of("circuit", file), Stream.of(arguments)).toArray());
    }
}
