package org.blindstrand.engine.mpc.products;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.Cost;

/**
 * How one table's sum is cut up. It follows from public data.
 *
 * <p>The receiver's symbols fall into <em>classes</em> that have the same entries, and a symbol whose entries are all 0 is in none. For
 * each of its records, sites and classes there is one transfer, which has a short lane for each of the sender's records. Lanes are added
 * up over a <em>block</em> of sites, whose true sum leaves the lane's top bit 0. One more transfer for each block and pair then lifts the
 * shares to the full width. Blocks go in <em>chunks</em>, a round trip each.
 */
final class Shape {
    private static final int MOST_TRANSFERS = 1 << 20;
    private static final int MOST_CORRECTIONS = 1 << 21;

    final Role sender;
    final int receivers;
    final int senders;
    final int sites;

    /** For each of the receiver's symbols, or -1. */
    final int[] classOf;

    /** For each class, its entry for each of the sender's symbols. */
    final int[][] entries;

    final Lanes lanes;

    /** The words of one transfer. */
    final int words;

    final int blockSites;
    final int chunkSites;

    /** The bytes of a lift's correction. */
    final int liftBytes;

    Shape(PairTable table, Role sender, int receivers, int senders, int sites, int laneBits) {
        this.sender = sender;
        this.receivers = receivers;
        this.senders = senders;
        this.sites = sites;
        List<List<Integer>> classes = new ArrayList<>();
        classOf = new int[table.symbols()];
        for (int symbol = 0; symbol < classOf.length; symbol++) {
            List<Integer> line = lineOf(table, sender, symbol);
            if (!classes.contains(line) && line.stream().anyMatch(entry -> entry != 0)) {
                classes.add(line);
            }
            classOf[symbol] = classes.indexOf(line);
        }
        entries = classes.stream()
                .map(line -> line.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        long largest = Math.max(1, table.range().high());
        lanes = new Lanes(laneBits + Range.upTo(largest - 1).width());
        words = Math.ceilDiv(senders, lanes.perWord());
        blockSites = (int) (((1 << (lanes.bits() - 1)) - 1) / largest);
        long perBlock = Math.max(1, products(blockSites));
        chunkSites = blockSites
                * (int) Math.max(
                        1,
                        Math.min(
                                MOST_TRANSFERS / (perBlock + lifts(blockSites)),
                                MOST_CORRECTIONS / (perBlock * words)));
        liftBytes = Math.max(1, Math.ceilDiv(Range.upTo(sites * largest).width() - lanes.bits(), Byte.SIZE));
    }

    int blocks(int someSites) {
        return Math.ceilDiv(someSites, blockSites);
    }

    int products(int someSites) {
        return receivers * someSites * entries.length;
    }

    int lifts(int someSites) {
        return receivers * blocks(someSites) * senders;
    }

    long allTransfers() {
        return (long) receivers * sites * entries.length + (long) receivers * blocks(sites) * senders;
    }

    /** A round has one chunk's products, and the lifts of the chunk before. */
    Cost cost(Transfers.Kind kind) {
        int whole = sites / chunkSites;
        int rest = sites % chunkSites;
        Cost cost = Cost.ofHeap((long) Long.BYTES * (3L * MOST_TRANSFERS + MOST_CORRECTIONS));
        if (whole > 0) {
            cost = cost.plus(round(kind, 0, chunkSites))
                    .plus(round(kind, chunkSites, chunkSites).times(whole - 1));
        }
        return cost.plus(round(kind, whole > 0 ? chunkSites : 0, rest)).plus(round(kind, rest, 0));
    }

    private Cost round(Transfers.Kind kind, int lifted, int multiplied) {
        long corrections = (long) products(multiplied) * words;
        return lifted + multiplied == 0
                ? Cost.NOTHING
                : kind.choosing(sender, products(multiplied) + lifts(lifted))
                        .plus(Cost.streamed(sender, corrections * Long.BYTES + (long) lifts(lifted) * liftBytes))
                        .withSteps("product-word", corrections)
                        .withSteps("product-lift", lifts(lifted));
    }

    private static List<Integer> lineOf(PairTable table, Role sender, int symbol) {
        return IntStream.range(0, table.symbols())
                .mapToObj(other -> sender == Role.PROPOSER ? table.entry(other, symbol) : table.entry(symbol, other))
                .toList();
    }
}
