package org.blindstrand.engine.compare.method.garbling;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Set;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.plan.TileSize;
import org.blindstrand.engine.compare.plan.Variant;
import org.blindstrand.engine.compare.run.Grid;
import org.blindstrand.engine.compare.run.Tile;
import org.blindstrand.engine.compare.run.WholeUnit;
import org.blindstrand.engine.compare.run.WorkUnit;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.covert.Covert;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.malicious.Malicious;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;

/** The whole comparison as one guarded circuit, on the back end that withstands the terms' adversary. It leaves nothing to choose. */
record WholeRun() implements Variant {
    @Override
    public String name() {
        return "whole";
    }

    /** It only counts the gates. */
    @Override
    public ResumableBackEnd backEnd() {
        return new Garbling();
    }

    @Override
    public Abilities abilities() {
        return Abilities.GUARDED;
    }

    @Override
    public Set<Assumption> assumptions() {
        return Set.of();
    }

    @Override
    public int mostPairs(Grid grid) {
        return ParsedTerms.MOST_PAIRS_AT_ONCE;
    }

    @Override
    public TileSize tileSize(Grid grid, long heapBytes) {
        return new TileSize(grid.all().rows().size(), grid.all().columns().size());
    }

    @Override
    public double load(Grid grid, Role owner, int length) {
        return 0;
    }

    @Override
    public WorkUnit unit(Grid grid, Tile tile) {
        ParsedTerms terms = grid.terms();
        return new WholeUnit(
                grid,
                switch (terms.adversary()) {
                    case SEMI_HONEST -> new Garbling();
                    case COVERT ->
                        new Covert(BigDecimal.ONE
                                .divide(BigDecimal.ONE.subtract(terms.deterrence()), 0, RoundingMode.CEILING)
                                .intValue());
                    case MALICIOUS -> new Malicious();
                });
    }
}
