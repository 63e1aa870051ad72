package org.blindstrand.formats.panels;

import java.util.ArrayList;
import java.util.List;

/** Finds where a genome agrees exactly with a reference, by the k-mers that the reference has only once. */
final class Seeds {
    private static final int K = 15;
    private static final int MASK = (1 << (2 * K)) - 1;
    private static final int REPEATED = -1;

    /** How far back a chain looks for its previous match. Stray matches come one or two at a time. */
    private static final int LOOK_BACK = 50;

    /** A stretch of equal bases, from these places on. */
    record Match(int query, int reference, int length) {
        int queryEnd() {
            return query + length;
        }

        int referenceEnd() {
            return reference + length;
        }

        Match without(int atStart, int atEnd) {
            return new Match(query + atStart, reference + atStart, length - atStart - atEnd);
        }
    }

    private interface KmerUse {
        void accept(int kmer, int start);
    }

    // Open addressing. A place is stored plus one, so that 0 is an empty slot.
    private final int[] kmers;
    private final int[] places;

    Seeds(byte[] reference) {
        kmers = new int[4 * Integer.highestOneBit(Math.max(1, reference.length))];
        places = new int[kmers.length];
        forEachKmer(reference, (kmer, start) -> {
            int slot = slotOf(kmer);
            kmers[slot] = kmer;
            places[slot] = places[slot] == 0 ? start + 1 : REPEATED;
        });
    }

    /** The heaviest run of matches that go forward in both sequences. They do not overlap. */
    List<Match> chain(byte[] query) {
        List<Match> matches = matches(query);
        int[] weights = new int[matches.size()];
        int[] previous = new int[matches.size()];
        int best = -1;
        for (int i = 0; i < weights.length; i++) {
            Match match = matches.get(i);
            weights[i] = match.length();
            previous[i] = -1;
            for (int j = Math.max(0, i - LOOK_BACK); j < i; j++) {
                Match before = matches.get(j);
                int kept = match.length() - overlap(before, match);
                int weight = weights[j] + kept - costOfJump(before, match);
                if (kept > 0 && weight > weights[i]) {
                    weights[i] = weight;
                    previous[i] = j;
                }
            }
            best = best < 0 || weights[i] > weights[best] ? i : best;
        }
        List<Match> chain = new ArrayList<>();
        for (int i = best; i >= 0; i = previous[i]) {
            chain.add(matches.get(i)
                    .without(previous[i] < 0 ? 0 : overlap(matches.get(previous[i]), matches.get(i)), 0));
        }
        return chain.reversed();
    }

    private List<Match> matches(byte[] query) {
        List<Match> matches = new ArrayList<>();
        forEachKmer(query, (kmer, start) -> {
            int place = places[slotOf(kmer)] - 1;
            Match last = matches.isEmpty() ? null : matches.getLast();
            if (place >= 0
                    && last != null
                    && start <= last.queryEnd()
                    && place - start == last.reference() - last.query()) {
                matches.set(matches.size() - 1, new Match(last.query(), last.reference(), start + K - last.query()));
            } else if (place >= 0) {
                matches.add(new Match(start, place, K));
            }
        });
        return matches;
    }

    private static int overlap(Match before, Match after) {
        return Math.max(0, Math.max(before.queryEnd() - after.query(), before.referenceEnd() - after.reference()));
    }

    /** A long deletion costs little, but more than one stray k-mer gains. */
    private static int costOfJump(Match before, Match after) {
        int jump = Math.abs((after.reference() - after.query()) - (before.reference() - before.query()));
        return 3 * (Integer.SIZE - Integer.numberOfLeadingZeros(jump));
    }

    private int slotOf(int kmer) {
        int slot = (kmer * 0x9E37_79B9) >>> Integer.numberOfLeadingZeros(kmers.length - 1);
        while (places[slot] != 0 && kmers[slot] != kmer) {
            slot = (slot + 1) % kmers.length;
        }
        return slot;
    }

    private static void forEachKmer(byte[] bases, KmerUse use) {
        for (int i = 0, kmer = 0, run = 0; i < bases.length; i++) {
            int code = Bases.code(bases[i]);
            kmer = ((kmer << 2) | (code & 3)) & MASK;
            run = code < 0 ? 0 : run + 1;
            if (run >= K) {
                use.accept(kmer, i + 1 - K);
            }
        }
    }
}
