package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Layout.LINE;
import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import java.util.Arrays;
import java.util.List;

/**
 * The hasher's Σ⟨c_k, y_k⟩ for every pair. It weighs one slab while the next comes in, so the link stays busy. Between two reads it works
 * through whole records' terms, so the pace of its reading shows nothing of where they lie.
 */
final class Slabs<R> {
    private final Product<R> product;
    private final Layout layout;
    private final Weights terms;

    /** A row has a lane for each record of the group, plane by plane. */
    private final int width;

    /** A row for each of the hasher's records, and after them one for each decoy. */
    private final long[][] sums;

    private final List<R> decoys;

    /** The top 32 bits of each pair's sum. */
    private final int[] tops;

    private final long[][] received = new long[LINE][DEGREE];

    Slabs(Product<R> product, Weights terms, List<R> decoys) {
        this.decoys = decoys;
        this.product = product;
        this.terms = terms;
        layout = product.layout();
        width = layout.lanes * layout.planes;
        sums = new long[layout.hashed + decoys.size()][width];
        tops = new int[layout.encrypted * layout.hashed];
    }

    /** Returns the top 32 bits of each pair's sum. */
    int[] weighAll() {
        int slabs = Math.ceilDiv(layout.encrypted, layout.lanes) * layout.segments;
        int size = layout.segmentPolynomials * DEGREE * width;
        int[][] tables = new int[Math.min(2, slabs)][size];
        for (int slab = 0; slab <= slabs; slab++) {
            int reads = slab < slabs ? Math.ceilDiv(lanes(slab), LINE) * layout.polynomials(segment(slab)) : 1;
            int weighed = 0;
            var pace = new Pace<>(decoys);
            for (int read = 0; read < reads; read++) {
                if (slab < slabs) {
                    receive(slab, read, tables[slab % 2]);
                }
                for (; slab > 0 && weighed < (read + 1L) * layout.hashed / reads; weighed += Weights.BLOCK) {
                    weigh(slab - 1, weighed, tables[(slab - 1) % 2], pace);
                }
            }
            if (slab > 0 && segment(slab) == 0) {
                finishGroup(slab - 1);
            }
        }
        return tops;
    }

    private void receive(int slab, int read, int[] table) {
        int polynomials = layout.polynomials(segment(slab));
        int firstLane = read / polynomials * LINE;
        int count = Math.min(LINE, lanes(slab) - firstLane);
        for (int lane = 0; lane < count; lane++) {
            product.modulus().receive(product.run().link(), received[lane]);
        }
        for (int plane = 0; plane < layout.planes; plane++) {
            int at = read % polynomials * DEGREE * width + plane * layout.lanes + firstLane;
            for (int i = 0; i < DEGREE; i++, at += width) {
                for (int lane = 0; lane < count; lane++) {
                    table[at + lane] = Planes.part(received[lane][i], plane);
                }
            }
        }
    }

    private void weigh(int slab, int firstHashed, int[] table, Pace<R> pace) {
        long tableBytes = layout.lanes * layout.laneBytes(layout.polynomials(segment(slab)));
        var _ = pace.run(product.block(firstHashed), (block, areDecoys) -> {
            product.load(terms, block, segment(slab));
            terms.locate(position -> position * width);
            terms.addRows(table, tableBytes, sums, areDecoys ? layout.hashed : firstHashed);
            return sums;
        });
    }

    private void finishGroup(int slab) {
        int first = firstRecord(slab);
        int lanes = lanes(slab);
        for (int hashed = 0; hashed < layout.hashed; hashed++) {
            for (int lane = 0; lane < lanes; lane++) {
                long sum = 0;
                for (int plane = 0; plane < layout.planes; plane++) {
                    sum += Planes.worth(sums[hashed][plane * layout.lanes + lane], plane);
                }
                tops[product.pair(first + lane, hashed)] = Planes.part(sum, 0);
            }
            Arrays.fill(sums[hashed], 0);
        }
    }

    private int segment(int slab) {
        return slab % layout.segments;
    }

    private int firstRecord(int slab) {
        return slab / layout.segments * layout.lanes;
    }

    private int lanes(int slab) {
        return Math.min(layout.lanes, layout.encrypted - firstRecord(slab));
    }
}
