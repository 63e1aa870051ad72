package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Chooses the nearest records for some of one side's, from scores that earlier units left as shares.
 *
 * @param sources those units' tiles, by the units' numbers
 */
public record NearestUnit(Tile tile, Selection selection, Reveal reveal, SortedMap<Integer, Tile> sources, Cost least)
        implements WorkUnit {
    /** A choice has few gates and many layers, so it is garbled whatever computed the scores. */
    private static final ResumableBackEnd BACK_END = new Garbling();

    /**
     * A unit for each of these tiles.
     *
     * @param scored the units that score each span of the records that a choice is made for
     */
    public static List<WorkUnit> of(Grid grid, List<Tile> tiles, Map<Tile.Span, SortedMap<Integer, Tile>> scored) {
        if (tiles.isEmpty()) {
            return List.of();
        }
        Reveal reveal = grid.terms().reveal();
        Selection selection = grid.selection();
        Cost perRecord = BACK_END.cost(Tally.of(gates -> selection.choose(gates, Map.of())));
        List<WorkUnit> units = new ArrayList<>();
        for (Tile tile : tiles) {
            Tile.Span choosers = tile.span(reveal.among().other());
            Cost cost = StoredShares.RESUMING_COST
                    .plus(BACK_END.setUpCost())
                    .plus(perRecord.times(choosers.size()))
                    .plus(StoredShares.ROUND_COST)
                    .plus(StoredShares.choicesCost(reveal, tile.pairs()));
            units.add(new NearestUnit(tile, selection, reveal, Objects.requireNonNull(scored.get(choosers)), cost));
        }
        return units;
    }

    @Override
    public List<Integer> prerequisites() {
        return List.copyOf(sources.keySet());
    }

    @Override
    public List<Long> run(Run run, PartyInput input, StoredShares stored, Widening onWidening) throws IOException {
        stored.resume();
        if (!stored.hasRound(0)) {
            long[] scores = storedScores(run.role(), stored);
            ResumableBackEnd.SetUp setUp = BACK_END.setUp(run);
            stored.commit(
                    setUp,
                    selection.inTile(
                            tile,
                            pairs -> selection.choose(
                                    setUp.gates(),
                                    Map.of(
                                            run.role(),
                                            pairs.stream()
                                                    .mapToLong(pair -> scores[pair])
                                                    .toArray()))));
        }
        return Answer.flatten(stored.open(0, reveal));
    }

    private long[] storedScores(Role role, StoredShares stored) throws IOException {
        long[] scores = new long[tile.pairs()];
        for (Map.Entry<Integer, Tile> source : sources.entrySet()) {
            Tile scored = source.getValue();
            List<Share> shares = stored.scoresOf(source.getKey());
            for (int pair = 0; pair < shares.size(); pair++) {
                scores[tile.pair(scored.row(pair), scored.column(pair))] =
                        shares.get(pair).widened(role);
            }
        }
        return scores;
    }
}
