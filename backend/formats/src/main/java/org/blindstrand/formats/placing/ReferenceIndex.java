package org.blindstrand.formats.placing;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A reference with the place of each of its k-mers, and its repeats. It takes about eight bytes a site. */
final class ReferenceIndex {
    private static final int STRIDE = 64;

    private final byte[] bases;

    /** The bases with 0 in place of N, so that only bases that agree are equal. */
    private final byte[] known;

    private final BitSet unknown = new BitSet();
    private final int[] contigStarts;
    private final int k;

    // Open addressing. A slot holds a k-mer's first site plus one, under some bits of its hash. An empty slot is 0.
    private final int[] slots;
    private final int siteMask;

    /** Random, so that nobody can craft a reference whose k-mers collide. No result depends on it. */
    private final long multiplier = new SecureRandom().nextLong() | 1;

    private final BitSet repeatedKmers = new BitSet();
    private final BitSet repeats = new BitSet();

    ReferenceIndex(byte[] bases, int[] contigLengths) {
        if (Arrays.stream(contigLengths).anyMatch(length -> length < 0)
                || Arrays.stream(contigLengths).asLongStream().sum() != bases.length) {
            throw new IllegalArgumentException("The contigs' lengths do not add up to the reference's.");
        }
        this.bases = bases;
        known = bases.clone();
        for (int site = 0; site < bases.length; site++) {
            if (bases[site] == Nucleotides.UNKNOWN) {
                known[site] = 0;
                unknown.set(site);
            }
        }
        int[] ends = contigLengths.clone();
        Arrays.parallelPrefix(ends, Integer::sum);
        contigStarts = IntStream.concat(IntStream.of(0), Arrays.stream(ends))
                .distinct()
                .toArray();
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(bases.length);
        // Fewer than one in 10,000 random k-mers is then in the reference.
        k = Math.max(13, (bits / 2 + 7) | 1);
        siteMask = (int) ((1L << bits) - 1);
        slots = new int[bases.length + bases.length / 2 + 1];
        for (int contig = 1; contig < contigStarts.length; contig++) {
            add(contigStarts[contig - 1], contigStarts[contig]);
        }
        repeatedKmers.stream().forEach(site -> repeats.set(site, site + k));
    }

    byte[] bases() {
        return bases;
    }

    int k() {
        return k;
    }

    /** The first site of the contig that holds this one. */
    int contigStart(int site) {
        return contigStarts[contigOf(site)];
    }

    int contigEnd(int site) {
        return contigStarts[contigOf(site) + 1];
    }

    /** The first site with this canonical k-mer on either strand, or -1. */
    int find(long kmer) {
        return (slots[slotOf(kmer)] & siteMask) - 1;
    }

    boolean startsRepeatedKmer(int site) {
        return repeatedKmers.get(site);
    }

    /** A site lies in a repeat if a k-mer that holds it occurs twice. */
    boolean inRepeat(int site) {
        return repeats.get(site);
    }

    /** Those of a block's sites that lie in a repeat, counted from its first. */
    BitSet repeatsIn(UngappedBlock block) {
        return repeats.get(block.site(), block.siteEnd());
    }

    /** The sites that have no base. */
    IntStream unknownSites() {
        return unknown.stream();
    }

    /** How many bases in a row agree with the reference, from this base and site on. */
    int agreeingFrom(byte[] query, int base, int site, int most) {
        int first = Arrays.mismatch(query, base, base + most, known, site, site + most);
        return first < 0 ? most : first;
    }

    /** How many bases in a row agree with the reference just before this base and site. */
    int agreeingBefore(byte[] query, int base, int site, int most) {
        int count = 0;
        while (count + STRIDE <= most
                && agreeingFrom(query, base - count - STRIDE, site - count - STRIDE, STRIDE) == STRIDE) {
            count += STRIDE;
        }
        while (count < most && query[base - count - 1] == known[site - count - 1]) {
            count++;
        }
        return count;
    }

    private int contigOf(int site) {
        int found = Arrays.binarySearch(contigStarts, site);
        return found >= 0 ? found : -found - 2;
    }

    private void add(int from, int to) {
        var kmers = new Kmers(k);
        for (int last = from; last < to; last++) {
            if (kmers.push(bases[last])) {
                int site = last + 1 - k;
                int slot = slotOf(kmers.canonical());
                if (slots[slot] == 0) {
                    slots[slot] = ((int) hash(kmers.canonical()) & ~siteMask) | (site + 1);
                } else {
                    repeatedKmers.set((slots[slot] & siteMask) - 1);
                    repeatedKmers.set(site);
                }
            }
        }
    }

    private int slotOf(long kmer) {
        long hash = hash(kmer);
        int slot = (int) (((hash >>> 32) * slots.length) >>> 32);
        while (slots[slot] != 0
                && (((slots[slot] ^ (int) hash) & ~siteMask) != 0 || kmerAt((slots[slot] & siteMask) - 1) != kmer)) {
            slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        return slot;
    }

    private long hash(long kmer) {
        long product = kmer * multiplier;
        return (product ^ (product >>> 32)) * multiplier;
    }

    private long kmerAt(int site) {
        var kmers = new Kmers(k);
        for (int i = site; i < site + k; i++) {
            kmers.push(bases[i]);
        }
        return kmers.canonical();
    }
}
