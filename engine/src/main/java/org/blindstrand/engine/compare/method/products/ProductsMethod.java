package org.blindstrand.engine.compare.method.products;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.plan.TileSize;
import org.blindstrand.engine.compare.plan.Tiling;
import org.blindstrand.engine.compare.plan.Variant;
import org.blindstrand.engine.compare.run.Grid;
import org.blindstrand.engine.compare.run.PartyInput;
import org.blindstrand.engine.compare.run.Tile;
import org.blindstrand.engine.compare.run.TotalsMethod;
import org.blindstrand.engine.compare.run.TotalsUnit;
import org.blindstrand.engine.compare.run.WorkUnit;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.products.TableSums;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;

/** Sums over sites by {@link TableSums}. Only each pair's totals enter a circuit, which is garbled. */
public final class ProductsMethod implements TotalsMethod {
    private static final int NARROWEST_LANES = 3;
    private static final int WIDEST_LANES = 8;

    // Products have no gates to hold, and gain from many records on one side.
    private static final int MOST_PAIRS = 1 << 14;
    private static final long MOST_SITES = 1L << 30;

    @Override
    public String title() {
        return "products";
    }

    @Override
    public String description() {
        return "Suits a few aligned genomes or genotypes on each side. It takes 2 to 5 bytes for each site and pair.";
    }

    @Override
    public boolean serves(Metric metric) {
        return metric.input() == InputKind.ALIGNED || metric.input() == InputKind.GENOTYPES;
    }

    @Override
    public List<Variant> semiHonestVariants(ParsedTerms terms) {
        return Stream.of(Transfers.Kind.values())
                .filter(_ -> terms.circuit().sums().isPresent())
                .<Variant>flatMap(transfers -> IntStream.rangeClosed(NARROWEST_LANES, WIDEST_LANES)
                        .mapToObj(bits -> new InLanes(transfers, bits)))
                .toList();
    }

    private record InLanes(Transfers.Kind transfers, int bits) implements Variant {
        @Override
        public String name() {
            return bits + "-bit lanes" + (transfers == Transfers.Kind.SILENT ? ", silent" : "");
        }

        @Override
        public ResumableBackEnd backEnd() {
            return new Garbling();
        }

        @Override
        public Abilities abilities() {
            return Abilities.BINARY;
        }

        @Override
        public Set<Assumption> assumptions() {
            return transfers == Transfers.Kind.SILENT ? Set.of(Assumption.LPN) : Set.of();
        }

        @Override
        public int mostPairs(Grid grid) {
            return Math.clamp(MOST_SITES / Math.max(1, grid.sites()), 1, MOST_PAIRS);
        }

        @Override
        public TileSize tileSize(Grid grid, long heapBytes) {
            return Tiling.nearSquare(grid, this, mostPairs(grid));
        }

        @Override
        public WorkUnit unit(Grid grid, Tile tile) {
            List<PairTable> tables =
                    grid.circuit().metric().sums().orElseThrow().tables();
            return TotalsUnit.of(
                    grid,
                    tile,
                    new TableSums(tables, tile.rows().size(), tile.columns().size(), grid.sites(), bits, transfers),
                    PartyInput::records);
        }
    }
}
