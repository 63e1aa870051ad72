package org.blindstrand.formats.panels;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One record on a panel. All of it is private.
 *
 *
 * @param called at how many of the panel's places the record has a call
 * @param differences from the reference; or, of genotypes, how many are heterozygous
 * @param lacking how many of the panel's loci or sites its file says nothing about
 * @param misfit why it has no call, if there is a known cause
 */
public record PanelRecord(
        View view,
        int called,
        int differences,
        int lacking,
        @Nullable Misfit misfit) {
    /** A {@link SparseGenome} and {@link Dosages} are stored. Any other is laid anew for each run, which must take a time that does not depend on its calls. */
    public interface View {
        /** One for each of the panel's places, as the engine takes them. */
        byte[] symbols();
    }

    public PanelRecord(byte[] symbols, int called, int differences, int lacking, @Nullable Misfit misfit) {
        this(() -> symbols, called, differences, lacking, misfit);
    }

    public byte[] symbols() {
        return view.symbols();
    }

    public static PanelRecord unknown(byte symbol, int size, Misfit misfit) {
        byte[] symbols = new byte[size];
        Arrays.fill(symbols, symbol);
        return new PanelRecord(symbols, 0, 0, 0, misfit);
    }

    @Override
    public String toString() {
        return "PanelRecord";
    }
}
