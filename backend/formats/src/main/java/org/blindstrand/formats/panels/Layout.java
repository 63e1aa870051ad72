package org.blindstrand.formats.panels;

import java.util.Objects;
import java.util.function.Function;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.ReferenceEncoder;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.placing.Placer;
import org.blindstrand.formats.samples.AlleleProfile;
import org.blindstrand.formats.samples.Assembly;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.formats.samples.Text;
import org.blindstrand.formats.samples.VariantCalls;
import org.jspecify.annotations.Nullable;

/** How the records of a dataset come to lie on a panel. One may serve several threads. */
public final class Layout {
    /** The version of the rules of laying. Raise it when a record would lie differently, so that stored ones are laid again. */
    private static final int RULES = 5;

    private final Panel panel;
    private final String key;
    private final @Nullable MaskedReference genomes;
    private final @Nullable AssemblyLayout assemblies;

    /** Throws a {@link FormatException} if the mask does not fit the reference. */
    public Layout(Panel panel, @Nullable MaskPanel mask) {
        this.panel = panel;
        key = RULES + "." + Placer.VERSION + "/" + panel.id() + (mask == null ? "" : "/" + mask.id());
        genomes = panel instanceof ReferencePanel reference ? new MaskedReference(reference, mask) : null;
        assemblies = genomes == null ? null : new AssemblyLayout(genomes);
    }

    /** The kind of panel that a metric with this input takes. */
    public static Panel.Kind kindFor(InputKind input) {
        return switch (input) {
            case ALLELES -> Panel.Kind.LOCI;
            case GENOTYPES -> Panel.Kind.SITES;
            default -> Panel.Kind.REFERENCE;
        };
    }

    public Panel panel() {
        return panel;
    }

    /** Equal for two layouts that give the same records. */
    public String key() {
        return key;
    }

    /** The places at which two records can be compared. */
    public int comparable() {
        return genomes == null ? panel.size() : genomes.genome().finish().called();
    }

    /** Throws a {@link FormatException} if a dataset of this format, on this declared genome, cannot lie on the panel. */
    public void requireFit(Format format, @Nullable Reference declared) {
        if (panel instanceof LociPanel && format != Format.ALLELES) {
            throw new FormatException("The allele distance compares allele tables, and this dataset is none.");
        } else if (panel instanceof SitesPanel && format != Format.VCF) {
            throw new FormatException("Kinship compares the genotypes of VCF files, and this dataset is none.");
        } else if (genomes != null && (format == Format.ALLELES || format == Format.TEXT)) {
            throw new FormatException("A reference panel takes genomes or VCF files, and this dataset holds neither.");
        } else if (panel instanceof SitesPanel sites
                && declared != null
                && declared.isPublic()
                && !sites.assembly().isEmpty()
                && !sites.assembly().equals(declared.name())) {
            throw new FormatException("The panel's sites are on the assembly " + sites.assembly()
                    + ", and this file is on " + declared.name() + ".");
        }
    }

    /** The runs of sites that are unknown in every genome, since they are masked or the reference has no base there. */
    public int hiddenRuns() {
        return genomes == null ? 0 : genomes.hiddenRuns();
    }

    /** On a reference, the genome that has no call. */
    public SparseGenome unknownGenome() {
        return (SparseGenome) Objects.requireNonNull(genomes).unknown(null).view();
    }

    /** Gives the engine the genomes that were laid here, as their differences from the reference. */
    public Function<SparseGenome, Sequence> encoder(Terms terms) {
        ReferenceEncoder encoder =
                terms.against(Objects.requireNonNull(genomes).panel().bases());
        return genome -> genome.encodeWith(encoder);
    }

    /** A genome that was laid here and packed. */
    public SparseGenome unpack(byte[] packed) {
        return SparseGenome.unpack(Objects.requireNonNull(genomes).panel().bases(), packed);
    }

    /**
     * Lays samples that {@link #requireFit} allows, for one thread. It is quickest when samples with one header follow each other. It may throw a
     * {@link FormatException.CoverageUnknown}.
     */
    public Function<Sample, PanelRecord> layer(boolean absentIsReference) {
        var calls = new CallsLayout(panel, genomes, absentIsReference);
        return sample -> switch (sample) {
            case Assembly assembly -> Objects.requireNonNull(assemblies).lay(assembly);
            case VariantCalls some -> calls.lay(some);
            case AlleleProfile profile -> profile.layOnto((LociPanel) panel);
            case Text _ -> throw new IllegalArgumentException("Text lies on no panel");
        };
    }
}
