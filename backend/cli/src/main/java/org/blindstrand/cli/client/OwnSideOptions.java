package org.blindstrand.cli.client;

import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What each lab decides alone. */
public final class OwnSideOptions {
    @Option(names = "--share-names", description = "Give the other lab your records' names with the result.")
    private boolean shareNames;

    @Option(
            names = "--share-linked-names",
            description = "With links: give the other lab only the linked records' names.")
    private boolean shareLinkedNames;

    @Option(names = "--label", paramLabel = "TEXT", description = "A name to find it by. It stays on your node.")
    private @Nullable String label;

    private record Fields(
            boolean shareNames,
            boolean shareLinkedNames,
            @Nullable String label) {}

    /** Fills in a request. The generated classes have these fields in common, but no interface. */
    public <T> T setOn(T request) {
        return Json.MAPPER.updateValue(request, new Fields(shareNames, shareLinkedNames, label));
    }
}
