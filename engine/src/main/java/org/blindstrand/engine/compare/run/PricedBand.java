package org.blindstrand.engine.compare.run;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.gates.Tally;

/** One band to try, with its gates, and the bytes that it takes by itself to compute and open its answer. */
public record PricedBand(Band band, Tally tally, long bytes) {
    /** Narrower bands save little, and leave most lanes of a batch empty. */
    private static final int NARROWEST_MARGIN = 8;

    /** The bands to try for a pair, in order. The last always settles it. They depend on public data alone. */
    public static List<PricedBand> toTry(Pricer pricer, int rows, int columns) {
        ParsedTerms terms = pricer.circuit.terms();
        MetricCircuit metric = pricer.circuit.metric();
        OptionalLong threshold = terms.reveal().threshold(rows, columns);
        if (terms.banded() && threshold.isPresent()) {
            Band decisive = narrowest(
                    rows, columns, band -> metric.bestOutside(band).orElse(Long.MIN_VALUE) < threshold.getAsLong());
            return List.of(pricer.price(decisive));
        }
        PricedBand full = pricer.price(Band.full(rows, columns));
        return pricer.widens ? widening(pricer, full) : List.of(full);
    }

    /**
     * Bands of a quarter of the matrix, an eighth, and so on, the narrowest first. The one that succeeds is at most
     * twice as large as needed, and all that fail cost at most half of the full matrix.
     */
    private static List<PricedBand> widening(Pricer pricer, PricedBand full) {
        MetricCircuit metric = pricer.circuit.metric();
        int rows = full.band().rows();
        int columns = full.band().columns();
        long leastCells = Band.withMargin(rows, columns, NARROWEST_MARGIN).cells();
        long budget = full.bytes() / 2;
        List<PricedBand> bands = new ArrayList<>(List.of(full));
        for (long cells = full.band().cells() / 4; cells >= Math.max(1, leastCells); cells /= 2) {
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
