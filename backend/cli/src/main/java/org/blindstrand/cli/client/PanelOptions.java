package org.blindstrand.cli.client;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.TermsOptions;
import org.blindstrand.node.api.PanelDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The terms, with the panels that they name. A panel is a file, which goes to the node, or the id of one that is there. */
public final class PanelOptions {
    @Mixin
    private TermsOptions terms = new TermsOptions();

    @Option(
            names = "--reference",
            paramLabel = "PANEL",
            description = "The public genome that both labs align to. The metric is then snp-distance.")
    private @Nullable String reference;

    @Option(names = "--mask", paramLabel = "PANEL", description = "Public positions to ignore, as BED or VCF.")
    private @Nullable String mask;

    @Option(
            names = "--sites",
            paramLabel = "PANEL",
            description = "The public sites to compare people on, such as a .bim file. The metric is then kinship.")
    private @Nullable String sites;

    @Option(
            names = "--loci",
            paramLabel = "PANEL",
            description = "The public loci to compare profiles on. The metric is then allele-distance.")
    private @Nullable String loci;

    public Map<String, Object> read(OwnNode node) {
        if (Stream.of(reference, sites, loci).filter(Objects::nonNull).count() > 1) {
            throw new BadInputException("Give only one of --reference, --sites and --loci.");
        }
        Map<String, Object> fields = terms.read();
        addPanel(node, fields, reference, "reference", "snp-distance");
        addPanel(node, fields, sites, "sites", "kinship");
        addPanel(node, fields, loci, "loci", "allele-distance");
        if (mask != null) {
            fields.put("mask", idOf(node, mask, "mask"));
            fields.putIfAbsent("metric", "snp-distance");
        }
        return fields;
    }

    public static PanelDto upload(OwnNode node, Path file, String kind) {
        return UploadBody.ofFile(file, body -> node.panels().uploadPanel(kind, body, body.ownName()));
    }

    private static void addPanel(
            OwnNode node, Map<String, Object> fields, @Nullable String given, String kind, String metric) {
        if (given != null) {
            fields.put("panel", idOf(node, given, kind));
            fields.putIfAbsent("metric", metric);
        }
    }

    private static String idOf(OwnNode node, String given, String kind) {
        return given.matches("[0-9a-f]{64}")
                ? given
                : upload(node, Path.of(given), kind).getId();
    }
}
