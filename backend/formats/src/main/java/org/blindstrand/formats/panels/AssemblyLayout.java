package org.blindstrand.formats.panels;

import org.blindstrand.formats.placing.Nucleotides;
import org.blindstrand.formats.placing.Placement;
import org.blindstrand.formats.placing.Placer;
import org.blindstrand.formats.samples.Assembly;
import org.jspecify.annotations.Nullable;

/** Turns assemblies into genomes on a reference. What is deleted, uncovered, ambiguous or masked is unknown. */
final class AssemblyLayout {
    private final MaskedReference reference;
    private @Nullable Placer placer;

    AssemblyLayout(MaskedReference reference) {
        this.reference = reference;
    }

    /** A genome that does not align has no call, and so matches nothing. */
    PanelRecord lay(Assembly assembly) {
        if (assembly.length() > Math.max(Assembly.MOST_BASES, reference.panel().size())) {
            return reference.unknown(Misfit.TOO_LONG);
        }
        Placement placement = placer().place(assembly.contigs());
        // Where several genomes differ, sites are unknown, so their mixture would be close to each of them.
        long twice = 2L * placement.coveredAgain();
        boolean isSeveral = twice > reference.panel().size() / 2 && twice > Nucleotides.called(placement.bases());
        return isSeveral ? reference.unknown(Misfit.SEVERAL_GENOMES) : reference.of(placement.bases());
    }

    /** Made on first use, since VCF files need no index. */
    private synchronized Placer placer() {
        if (placer == null) {
            placer = new Placer(reference.panel().bases(), reference.panel().contigLengths());
        }
        return placer;
    }
}
