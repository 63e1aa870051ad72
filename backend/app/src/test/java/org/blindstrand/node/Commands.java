package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.app.Cli;

/** Runs a command against a node, and reads the table that it prints. */
final class Commands {
    private Commands() {}

    static Map<String, String> row(TestNode node, Object... arguments) throws IOException {
        List<Map<String, String>> rows = table(node, arguments);
        assertThat(rows).hasSize(1);
        return rows.getFirst();
    }

    static List<Map<String, String>> table(TestNode node, Object... arguments) throws IOException {
        List<String[]> lines = data(call(node, arguments)).stream()
                .map(line -> line.split("\t", -1))
                .toList();
        String[] header = lines.getFirst();
        assertThat(lines).allSatisfy(cells -> assertThat(cells).hasSameSizeAs(header));
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, header.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> header[i], i -> cells[i])))
                .toList();
    }

    /** The nodes log to this process's stdout too. */
    static List<String> data(Cli command) {
        assertThat(command.status()).as(command.err()).isZero();
        return command.out()
                .lines()
                .filter(line -> !line.matches("\\S+ +(INFO|WARN) .*"))
                .toList();
    }

    static Cli call(TestNode node, Object... arguments) throws IOException {
        return ClientCommandsTest.call(node, "", arguments);
    }
}
