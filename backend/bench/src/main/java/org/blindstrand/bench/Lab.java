package org.blindstrand.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.function.IOBiFunction;
import org.blindstrand.cli.Cleanup;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.UploadBody;
import org.blindstrand.cli.nodes.LocalNodes;
import org.blindstrand.cli.nodes.NodeAccess;
import org.blindstrand.engine.PairResult;
import org.blindstrand.node.api.AcceptRequestDto;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.ProposalDto;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.util.FileSystemUtils;

/** One of the benchmark's nodes, as its operator drives it. */
record Lab(OwnNode node, int port) {
    /** With {@code --length}, a panel can have too few sites for real use. */
    private static final List<String> ACKNOWLEDGED = List.of("weak-terms");

    private static final int LINES_OF_AN_ERROR = 40;

    static Lab of(NodeAccess access) {
        return new Lab(
                OwnNode.at(access.url(), access.token()),
                URI.create(access.url()).getPort());
    }

    static <T> T inTemporaryFolder(IOBiFunction<Path, LocalNodes, T> work) throws IOException {
        Path folder = Files.createTempDirectory("blindstrand-bench");
        LocalNodes nodes = new LocalNodes(folder);
        try (var _ = new Cleanup(() -> {
            nodes.close();
            FileSystemUtils.deleteRecursively(folder.toFile());
        })) {
            try {
                return work.apply(folder, nodes);
            } catch (IOException | RuntimeException e) {
                keepLogs(folder);
                throw e;
            }
        }
    }

    /** A node's error points to its log, which would go with the folder. Each log's first error is printed too. */
    private static void keepLogs(Path folder) {
        try (DirectoryStream<Path> logs = Files.newDirectoryStream(folder, "*.log")) {
            Path kept = Files.createTempDirectory("blindstrand-logs");
            for (Path log : logs) {
                Files.copy(log, kept.resolve(log.getFileName()));
                Files.readAllLines(log, ISO_8859_1).stream()
                        .dropWhile(line -> !line.contains(" ERROR "))
                        .limit(LINES_OF_AN_ERROR)
                        .forEach(line -> System.err.println(log.getFileName() + ": " + line));
            }
            System.err.println("The nodes' logs are in " + kept + ".");
        } catch (IOException e) {
            System.err.println("The nodes' logs could not be kept: " + e);
        }
    }

    /** As the commands do it, so the packing of a folder counts too. */
    UUID upload(Path path) {
        return UploadBody.ofSamples(List.of(path), body -> upload(body, body.ownName()));
    }

    UUID upload(Resource file, @Nullable String name) {
        return node.datasets()
                .uploadDataset(file, null, null, null, null, null, name, 0)
                .getId();
    }

    ComparisonDto propose(UUID dataset, @Nullable SelectionDto selection, Map<String, Object> terms) {
        return node.comparisons()
                .propose(new ProposalDto(dataset)
                        .selection(selection)
                        .terms(new JsonTree(terms))
                        .acknowledge(ACKNOWLEDGED));
    }

    ComparisonDto accept(ComparisonDto proposed, UUID dataset, @Nullable SelectionDto selection) {
        return node.invitations()
                .acceptInvitation(new AcceptRequestDto(requireNonNull(proposed.getInvitation()), dataset)
                        .selection(selection)
                        .acknowledge(ACKNOWLEDGED));
    }

    ComparisonDto awaitSuccess(ComparisonDto begun) throws IOException {
        ComparisonDto comparison = begun;
        while (OwnNode.isOpen(comparison)) {
            comparison = node.comparisons().getComparison(begun.getId(), 20);
        }
        if (comparison.getState() != ComparisonStateDto.SUCCEEDED) {
            throw new IOException("The comparison is " + comparison.getState() + ": " + comparison.getError());
        }
        return comparison;
    }

    List<PairResult> pairsOf(ComparisonDto ended) {
        return Json.convert(requireNonNull(node.withAllPairs(ended).getResult()), Result.class)
                .pairs();
    }
}
