package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.circuit.Best;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.sharing.Sharing;

/**
 * Chooses the nearest records for some of one side's, the choosers, from scores that earlier units left as shares. What is opened is a
 * bit for each pair, which gives no order among the chosen.
 */
public final class NearestUnit implements WorkUnit {
    /** For fewer pairs, garbling's bytes take less time than sharing's round trips. */
    private static final int LEAST_SHARED_PAIRS = 1 << 15;

    /** A unit's pairs, unless one chooser has more. Sharing takes them all at once, and garbling sends about 3 GB for them. */
    private static final int MOST_SHARED_PAIRS = 1 << 23;

    private static final int MOST_GARBLED_PAIRS = 1 << 20;

    /** What the wires of a group of choosers may take, and how many of them a pair has. */
    private static final long WIRE_HEAP = 32 << 20;

    private static final int WIRES_PER_PAIR = 16;

    private static final Range BIT = Range.upTo(1);

    private final Tile tile;
    private final Reveal reveal;
    private final Selection selection;
    private final ResumableBackEnd backEnd;
    private final SortedMap<Integer, Tile> sources = new TreeMap<>();
    private final Tile.Span choosers;

    /** So many choosers are in the circuit at a time. */
    private final int group;

    private final Tally tally;

    private NearestUnit(Grid grid, Tile tile, List<Tile> scored, boolean silent, Map<Integer, Tally> counted) {
        this.tile = tile;
        reveal = grid.terms().reveal();
        selection = grid.selection();
        backEnd = silent && tile.pairs() >= LEAST_SHARED_PAIRS ? new Sharing() : new Garbling();
        choosers = tile.span(reveal.among().other());
        for (int unit = 0; unit < scored.size(); unit++) {
            if (choosersOf(scored.get(unit)).size() > 0) {
                sources.put(unit, scored.get(unit));
            }
        }
        group = Math.clamp((long) (WIRE_HEAP / heapOfChooser()), 1, choosers.size());
        tally = counted.computeIfAbsent(
                choosers.size(),
                size -> Tally.of(
                        backEnd.lanes(),
                        gates -> gates.inChunks(size, group, (_, count) -> choose(gates, Map.of(), count))));
    }

    /** The most pairs that suit one unit, with or without silent transfers. */
    public static int mostPairs(boolean silent) {
        return silent ? MOST_SHARED_PAIRS : MOST_GARBLED_PAIRS;
    }

    /**
     * A unit for each of these tiles.
     *
     * @param scored the tile of each earlier unit
     * @param silent whether the plan may rest on silent transfers
     */
    public static List<WorkUnit> of(Grid grid, List<Tile> tiles, List<Tile> scored, boolean silent) {
        Map<Integer, Tally> counted = new HashMap<>();
        return tiles.stream()
                .<WorkUnit>map(tile -> new NearestUnit(grid, tile, scored, silent, counted))
                .toList();
    }

    @Override
    public Tile tile() {
        return tile;
    }

    @Override
    public Cost least() {
        Cost gates = backEnd.cost(tally);
        List<Range> scores = List.of(selection.scores());
        int largestSource =
                sources.values().stream().mapToInt(Tile::pairs).max().orElseThrow();
        long whileGatesRun = backEnd.setUpCost().heap() + gates.heap() + (long) (group * heapOfChooser());
        long heap = StoredShares.bytesOf(scores, tile.pairs())
                + Math.max(whileGatesRun, StoredShares.heapOf(scores, largestSource));
        return StoredShares.RESUMING_COST
                .plus(backEnd.setUpCost())
                .plus(gates)
                .plus(StoredShares.ROUND_COST)
                .plus(StoredShares.choicesCost(reveal, List.of(BIT), tile.pairs()))
                .plus(Cost.ofHeap(heap))
                .withSteps(
                        "packed-number",
                        (long) tile.pairs() * selection.scores().width());
    }

    @Override
    public List<Integer> prerequisites() {
        return List.copyOf(sources.keySet());
    }

    @Override
    public List<PackedNumbers> run(Run run, PartyInput input, StoredShares stored, Widening onWidening)
            throws IOException {
        if (stored.resume()) {
            return stored.result();
        }
        int[] places = Best.places(selection.candidates());
        if (!stored.hasRound(0)) {
            List<PackedNumbers> keys = keys(run.role(), stored, places);
            ResumableBackEnd.SetUp setUp = backEnd.setUp(run);
            setUp.gates().expect(tally);
            var chosen = new PackedNumbers(BIT, tile.pairs());
            setUp.gates().inChunks(choosers.size(), group, (first, count) -> {
                Scalar best = choose(setUp.gates(), Map.of(run.role(), keys.get(first / group)), count);
                chosen.takeShares(setUp.gates(), best.wires().bus(), first * places.length, best.lanes());
            });
            stored.commit(setUp.salt(), List.of(chosen));
        }
        return Findings.toKeep(
                reveal,
                tile,
                stored.open(0, reveal).stream()
                        .map(bits -> byPair(bits, places))
                        .toList());
    }

    /** For a group of so many choosers. Each party passes only its own shares. */
    private Scalar choose(Gates gates, Map<Role, PackedNumbers> keys, int count) {
        int lanes = count * selection.candidates();
        OptionalLong never =
                selection.noScore().stream().map(score -> score ^ sign()).findFirst();
        return new Best(gates, count, selection.candidates(), selection.k())
                .of(selection.scores().width(), bit -> enter(gates, keys, bit, lanes), never);
    }

    private static Scalar enter(Gates gates, Map<Role, PackedNumbers> keys, int bit, int lanes) {
        List<Scalar> halves = new ArrayList<>();
        for (Role owner : Role.values()) {
            PackedNumbers own = keys.get(owner);
            Bus half = Bus.inputPacked(gates, owner, own == null ? null : own.plane(bit), 1, lanes);
            halves.add(new Scalar(half.at(0), BIT, lanes));
        }
        return Scalar.compute(gates, halves, (words, half) -> words.xor(half.getFirst(), half.getLast()));
    }

    /** This party's shares of each group's scores, in the lanes of {@link Best}. With the sign inverted, they sort as unsigned words. */
    private List<PackedNumbers> keys(Role role, StoredShares stored, int[] places) throws IOException {
        List<PackedNumbers> keys = new ArrayList<>();
        for (int first = 0; first < choosers.size(); first += group) {
            keys.add(new PackedNumbers(Range.unsigned(selection.scores().width()), sizeOfGroup(first) * places.length));
        }
        long inverted = role == Role.PROPOSER ? sign() : 0;
        for (Map.Entry<Integer, Tile> source : sources.entrySet()) {
            Tile scored = source.getValue();
            PackedNumbers scores = stored.resultOf(source.getKey()).getFirst();
            Tile.Span ours = choosersOf(scored);
            Tile.Span candidates = scored.span(reveal.among());
            for (int candidate = candidates.from(); candidate < candidates.to(); candidate++) {
                for (int chooser = ours.from(); chooser < ours.to(); chooser++) {
                    long share = scores.widenedShare(pair(scored, chooser, candidate), role);
                    int index = chooser - choosers.from();
                    keys.get(index / group).set(lane(index, places[candidate]), share ^ inverted);
                }
            }
        }
        return keys;
    }

    /** From the order of the groups and their lanes to that of the tile's pairs, in a time that does not depend on the bits. */
    private PackedNumbers byPair(PackedNumbers chosen, int[] places) {
        PackedNumbers byPair = chosen.resized(tile.pairs());
        for (int candidate = 0; candidate < places.length; candidate++) {
            for (int index = 0; index < choosers.size(); index++) {
                int inEarlierGroups = (index - index % group) * places.length;
                byPair.set(
                        pair(tile, choosers.from() + index, candidate),
                        chosen.get(inEarlierGroups + lane(index, places[candidate])));
            }
        }
        return byPair;
    }

    /** Within the group of the chooser that has this index in the unit. */
    private int lane(int index, int place) {
        return place * sizeOfGroup(index) + index % group;
    }

    private int sizeOfGroup(int index) {
        return Math.min(group, choosers.size() - (index - index % group));
    }

    private int pair(Tile in, int chooser, int candidate) {
        return reveal.among() == Role.RESPONDER ? in.pair(chooser, candidate) : in.pair(candidate, chooser);
    }

    /** Those of this unit's choosers that another tile has too. The size is not above 0 if there are none. */
    private Tile.Span choosersOf(Tile other) {
        Tile.Span theirs = other.span(reveal.among().other());
        return new Tile.Span(Math.max(theirs.from(), choosers.from()), Math.min(theirs.to(), choosers.to()));
    }

    private long sign() {
        return 1L << (selection.scores().width() - 1);
    }

    private double heapOfChooser() {
        return WIRES_PER_PAIR * backEnd.wireBytes() * selection.candidates();
    }
}
