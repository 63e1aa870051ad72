package org.blindstrand.engine.compare.run;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.gates.Tally;

/** One band to try, with its gates, the range of each output, and the bytes that it takes by itself to compute and open its answer. */
public record PricedBand(Band band, Tally tally, List<Range> outputs, long bytes) {
    /** Narrower bands save little, and leave most lanes of a batch empty. */
    private static final int NARROWEST_MARGIN = 8;

    /** The bands to try for a pair, in order. The last always settles it. They depend on public data alone. */
    public static List<PricedBand> toTry(Pricer pricer, int rows, int columns) {
        PricedBand last = pricer.price(decisive(pricer.circuit, rows, columns));
        return pricer.widens ? widening(pricer, last) : List.of(last);
    }

    /** The narrowest band that settles every pair of these lengths: what lies outside it misses the threshold, or is not needed. */
    static Band decisive(PairsCircuit circuit, int rows, int columns) {
        ParsedTerms terms = circuit.terms();
        if (!terms.banded()) {
            return Band.full(rows, columns);
        }
        long threshold = terms.reveal().threshold(rows, columns).orElse(Long.MIN_VALUE);
        return narrowest(
                rows,
                columns,
                band -> circuit.metric().bestOutside(band).orElse(Long.MIN_VALUE) < threshold
                        || (terms.version().hasFixedBand() && circuit.holdsEveryBest(band)));
    }

    /**
     * Bands of a quarter of the matrix, an eighth, and so on, the narrowest first, and then the last. The one that succeeds is at most
     * twice as large as needed, and all that fail cost at most half of the full matrix.
     */
    private static List<PricedBand> widening(Pricer pricer, PricedBand last) {
        MetricCircuit metric = pricer.circuit.metric();
        int rows = last.band().rows();
        int columns = last.band().columns();
        Band full = Band.full(rows, columns);
        long leastCells = Band.withMargin(rows, columns, NARROWEST_MARGIN).cells();
        long budget = pricer.price(full).bytes() / 2;
        List<PricedBand> bands = new ArrayList<>(List.of(last));
        for (long cells = full.cells() / 4; cells >= Math.max(1, leastCells); cells /= 2) {
            if (cells > last.band().cells() / 2) {
                continue; // It would save too little to be worth a failure.
            }
            long wanted = cells;
            Band band = narrowest(rows, columns, candidate -> candidate.cells() >= wanted);
            OptionalLong bound = metric.bestOutside(band);
            if (bound.isEmpty() || bound.getAsLong() >= metric.likelyBest(rows, columns)) {
                break;
            }
            PricedBand narrower = pricer.price(band);
            if (narrower.bytes() <= budget) {
                budget -= narrower.bytes();
                bands.addFirst(narrower);
            }
        }
        return List.copyOf(bands);
    }

    /** Bisects for the narrowest band that suffices. Every wider one must suffice too. */
    private static Band narrowest(int rows, int columns, Predicate<Band> suffices) {
        int low = 0;
        int high = Math.min(rows, columns);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (suffices.test(Band.withMargin(rows, columns, middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return Band.withMargin(rows, columns, low);
    }
}
