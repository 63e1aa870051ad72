package org.blindstrand.engine.mpc.ot;

import static org.blindstrand.engine.mpc.ot.Ferret.DEPTH;
import static org.blindstrand.engine.mpc.ot.Ferret.TREES_PER_SLICE;

import java.util.Arrays;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.jspecify.annotations.Nullable;

/**
 * {@link Ferret}'s noise: trees whose leaves both parties have alike, except for one at a place that only the receiver knows, where
 * they differ by Δ (Guo, Yang, Wang, Zhang, Xie, Zhang, Liu: Half-Tree, EUROCRYPT 2023). A node's children are its hash, and itself
 * plus that hash, so each level adds up to Δ. A slice's trees are interleaved, and all left children come before the right ones.
 */
final class PuncturedTrees {
    private static final int ROW = 2 * TREES_PER_SLICE;
    private static final int BATCH = 256;

    /** So many words of a level are added up at a time. */
    private static final int STRIPE = 16 * ROW;

    private final long[] delta;

    /** Only the sender has it. */
    private final @Nullable Prg roots;

    private final TweakableHash hash;
    private final long[] batch = new long[STRIPE];
    private final long[] children = new long[2 * BATCH];

    /** Its first row ends up with the sum of each tree's left children. */
    private final long[] leftSums = new long[STRIPE];

    /** For the receiver, where the node of each tree lies that differs from the sender's. */
    private final int[] paths = new int[TREES_PER_SLICE];

    PuncturedTrees(long[] delta, @Nullable Prg roots, byte[] salt) {
        this.delta = delta;
        this.roots = roots;
        hash = new TweakableHash(Sha256.of("blindstrand trees", salt), BATCH);
    }

    /** Fills the nodes with a slice's leaves. It spends one transfer from {@code first} on for each level of each tree. */
    void grow(long[] transfers, int first, long[] message, long[] nodes) {
        plant(nodes);
        for (int level = 0; level < DEPTH; level++) {
            int half = ROW << level;
            if (level > 0) {
                split(nodes, half);
            }
            addUp(nodes, half);
            for (int word = 0; word < ROW; word++) {
                long masked = leftSums[word] ^ transfers[first + level * ROW + word];
                if (roots != null) {
                    message[level * ROW + word] = masked;
                } else {
                    // The transfer opens the sum of one side, which mends the path's child on that side.
                    long error = message[level * ROW + word] ^ masked;
                    nodes[paths[word / 2] + word % 2] ^= error;
                    nodes[paths[word / 2] + word % 2 + half] ^= error;
                }
            }
            for (int tree = 0; tree < TREES_PER_SLICE; tree++) {
                paths[tree] += half * (int) (~transfers[first + level * ROW + 2 * tree] & 1);
            }
        }
        for (int i = 0; i < nodes.length; i += 2) {
            nodes[i] &= ~1L;
        }
        for (int path : paths) {
            nodes[path] |= roots == null ? 1 : 0;
        }
    }

    private void plant(long[] nodes) {
        Arrays.setAll(paths, tree -> 2 * tree);
        Arrays.fill(nodes, 0, ROW, 0);
        if (roots != null) {
            roots.fill(nodes, ROW);
        }
        for (int word = 0; word < ROW; word++) {
            nodes[ROW + word] = nodes[word] ^ delta[word % 2];
        }
    }

    private void split(long[] nodes, int words) {
        for (int at = 0; at < words; at += 2 * BATCH) {
            int size = Math.min(2 * BATCH, words - at);
            System.arraycopy(nodes, at, batch, 0, size);
            hash.begin(size / 2);
            hash.hash(batch, children, size / 2);
            System.arraycopy(children, 0, nodes, at, size);
            add(children, batch, size);
            System.arraycopy(children, 0, nodes, words + at, size);
        }
    }

    private void addUp(long[] nodes, int words) {
        Arrays.fill(leftSums, 0);
        int size = Math.min(STRIPE, words);
        for (int at = 0; at < words; at += size) {
            System.arraycopy(nodes, at, batch, 0, size);
            add(leftSums, batch, size);
        }
        for (int word = size - 1; word >= ROW; word--) {
            leftSums[word - ROW] ^= leftSums[word];
        }
    }

    /** The JIT vectorises a loop over two arrays only if it uses one index for both. That pays for copying the nodes. */
    private static void add(long[] sums, long[] terms, int words) {
        for (int i = 0; i < words; i++) {
            sums[i] ^= terms[i];
        }
    }
}
