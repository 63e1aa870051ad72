package org.blindstrand.formats.panels;

import java.util.function.Function;
import org.blindstrand.formats.calls.CallColumn;
import org.blindstrand.formats.calls.CallRows;
import org.blindstrand.formats.samples.VariantCalls;
import org.jspecify.annotations.Nullable;

/** Lays calls on a reference or on sites. It keeps what it has worked out from the last file's rows. */
final class CallsLayout {
    private final Panel panel;
    private final @Nullable MaskedReference reference;
    private final boolean absentIsReference;
    private @Nullable SiteIndex sites;
    private @Nullable CallRows openRows;
    private @Nullable Function<CallColumn, PanelRecord> openLayout;

    CallsLayout(Panel panel, @Nullable MaskedReference reference, boolean absentIsReference) {
        this.panel = panel;
        this.reference = reference;
        this.absentIsReference = absentIsReference;
    }

    @SuppressWarnings("ReferenceEquality") // The samples of one file share one object.
    PanelRecord lay(VariantCalls calls) {
        CallColumn column = calls.column();
        if (column.rows() != openRows || openLayout == null) {
            if (reference == null) {
                sites = sites == null ? new SiteIndex((SitesPanel) panel) : sites;
                openLayout = new GenotypeLayout(sites, column.rows(), absentIsReference)::lay;
            } else {
                openLayout = new GenomeLayout(reference, column.rows(), absentIsReference)::lay;
            }
            openRows = column.rows();
        }
        PanelRecord laid = openLayout.apply(column);
        return reference != null || column.rows().isShared()
                ? laid
                : new PanelRecord(
                        Dosages.of(laid.symbols()), laid.called(), laid.differences(), laid.lacking(), laid.misfit());
    }
}
