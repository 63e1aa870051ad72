package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.blindstrand.node.TestNode.Answer;
import org.junit.jupiter.api.Test;

/** What the API guide points at: the examples, and the docs that the node serves. */
class ApiGuideTest {
    private static final String TABLE = "proposer\tresponder\tmetric\tvalue\n";
    private static final String PAIRS = "{\"pairs\": [{\"proposer\": 0, \"responder\": 0, \"value\": 2}]}\n";

    @Test
    void curlProposesAndPythonAccepts() throws Exception {
        try (var curl = example(ALPHA, "compare.sh", ">ours\nGATTACA\n");
                var python = example(BETA, "compare.py", "GACTATA", curl.firstLine())) {
            assertThat(python.expectExit(0)).isEqualTo(PAIRS);
            assertThat(curl.expectExit(0)).endsWith(TABLE + "ours\trecord 1\tedit-distance\t2\n");
        }
    }

    @Test
    void pythonProposesAndCurlAccepts() throws Exception {
        try (var python = example(ALPHA, "compare.py", "GATTACA");
                var curl = example(BETA, "compare.sh", ">ours\nGACTATA\n", python.firstLine())) {
            assertThat(curl.expectExit(0)).isEqualTo(TABLE + "record 1\tours\tedit-distance\t2\n");
            assertThat(python.expectExit(0)).endsWith(PAIRS);
        }
    }

    @Test
    void bothExamplesStopAtARefusalAndShowIt() throws Exception {
        for (String name : List.of("compare.sh", "compare.py")) {
            try (var script = example(ALPHA, name, ">a\nA%")) {
                assertThat(script.expectExit(1)).isEmpty();
                assertThat(script.err()).contains("invalid-file");
            }
        }
    }

    @Test
    void theNodeServesItsSpecAndAllThatTheDocsPageLoads() throws IOException {
        Answer page = docs("/docs");
        List<String> files = Pattern.compile("(?:src|href)=\"(?!data:)([^\"]+)")
                .matcher(page.response().body())
                .results()
                .map(link -> link.group(1))
                .toList();

        assertThat(page.header("Content-Security-Policy"))
                .contains("script-src 'self';")
                .doesNotContain("unsafe");
        assertThat(files).hasSize(4).allSatisfy(file -> {
            assertThat(file).startsWith("/docs/");
            assertThat(docs(file).response().statusCode()).isEqualTo(200);
        });
        assertThat(docs("/docs/openapi.yaml").response().body())
                .isEqualTo(Files.readString(Path.of("../../api-spec/openapi.yaml")));
        docs("/docs/application.yaml").expectProblem(404, "not-found");
    }

    private static Answer docs(String path) {
        return ALPHA.send("GET", path, "", "Authorization", "Bearer " + ALPHA.token);
    }

    private static Script example(TestNode node, String name, String file, String... more) throws IOException {
        List<String> command = new ArrayList<>(
                List.of("../../docs/examples/" + name, Script.file(file).toString()));
        command.addAll(List.of(more));
        return new Script(node, command);
    }
}
