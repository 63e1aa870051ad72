package org.blindstrand.node.datasets;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;

/**
 * What the API shows of a dataset's symbols. Counts give a short sequence away, so this is stored encrypted too. Its lists hold the records
 * that releases 1 and 2 stored. Later ones have {@link RecordFacts}.
 */
record SymbolStatistics(
        Kind kind,
        Map<String, Long> composition,
        List<Ambiguity> records,
        @Nullable Variants variants,
        @Nullable Set<Integer> circular) {
    record Ambiguity(int count, int longestRun) {
        /** A table is quicker than comparisons, which a processor cannot predict for bases. */
        private static final boolean[] IS_BASE = new boolean[256];

        static {
            "ACGTU".chars().forEach(base -> IS_BASE[base] = true);
        }

        /** Gaps neither count nor end a run, so that aligning a record changes nothing. */
        static Ambiguity in(byte[] symbols, Kind kind) {
            int count = 0;
            int run = 0;
            int longest = 0;
            for (byte symbol : symbols) {
                if (symbol == '-' || symbol == '.') {
                    continue;
                }
                if (kind == Kind.PROTEIN ? symbol == 'X' : !IS_BASE[Byte.toUnsignedInt(symbol)]) {
                    count++;
                    longest = Math.max(longest, ++run);
                } else {
                    run = 0;
                }
            }
            return new Ambiguity(count, longest);
        }
    }

    /** @param counts of each record's variants, or of an allele profile's loci */
    record Variants(List<Integer> counts, @Nullable Reference reference) {}

    static SymbolStatistics open(Vault vault, UUID dataset, byte[] sealed) {
        return Json.MAPPER.readValue(vault.open(dataset, sealed), SymbolStatistics.class);
    }

    byte[] seal(Vault vault, UUID dataset) {
        return vault.seal(dataset, Json.MAPPER.writeValueAsBytes(this));
    }

    Optional<Reference> declaredReference() {
        return Optional.ofNullable(variants).map(Variants::reference);
    }

    Set<Integer> circularRecords() {
        return circular == null ? Set.of() : circular;
    }

    /** @param symbols what those records held */
    SymbolStatistics without(BitSet numbers, Map<String, Long> symbols) {
        Map<String, Long> left = new TreeMap<>(composition);
        symbols.forEach((symbol, count) -> left.computeIfPresent(symbol, (_, all) -> all > count ? all - count : null));
        Set<Integer> stillCircular = new TreeSet<>(circularRecords());
        stillCircular.removeIf(numbers::get);
        return new SymbolStatistics(
                kind,
                left,
                blanked(records, numbers, new Ambiguity(0, 0)),
                variants == null ? null : new Variants(blanked(variants.counts(), numbers, 0), variants.reference()),
                stillCircular.isEmpty() ? null : stillCircular);
    }

    private static <T> List<T> blanked(List<T> byNumber, BitSet numbers, T blank) {
        return IntStream.range(0, byNumber.size())
                .mapToObj(number -> numbers.get(number) ? blank : byNumber.get(number))
                .toList();
    }

    /** Of a dataset without records. */
    static SymbolStatistics empty(Kind kind, Format format) {
        return new SymbolStatistics(
                kind, Map.of(), List.of(), !format.holdsSequences() ? new Variants(List.of(), null) : null, null);
    }
}
