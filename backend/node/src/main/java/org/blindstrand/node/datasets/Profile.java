package org.blindstrand.node.datasets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.SequenceFile;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;

/** What the API shows of a dataset's symbols. Counts give a short sequence away, so this is stored encrypted too. */
record Profile(
        Kind kind,
        Map<String, Integer> composition,
        List<Ambiguity> records,
        @Nullable Variants variants) {
    record Ambiguity(int count, int longestRun) {}

    record Variants(List<Integer> counts, @Nullable Reference reference) {}

    static Profile open(Vault vault, UUID dataset, byte[] sealed) {
        return Json.MAPPER.readValue(vault.open(dataset, sealed), Profile.class);
    }

    byte[] seal(Vault vault, UUID dataset) {
        return vault.seal(dataset, Json.MAPPER.writeValueAsBytes(this));
    }

    Optional<Reference> declaredReference() {
        return Optional.ofNullable(variants).map(Variants::reference);
    }

    static Profile of(SequenceFile file) {
        if (file.format() == Format.TEXT) {
            return new Profile(Kind.TEXT, Map.of(), List.of(new Ambiguity(0, 0)), null);
        } else if (file.format() == Format.VCF) {
            return new Profile(
                    Kind.VARIANTS, Map.of(), List.of(), new Variants(file.variantCounts(), file.reference()));
        }
        int[] counts = new int[128];
        file.records().forEach(record -> {
            for (byte symbol : record.symbols()) {
                counts[symbol]++;
            }
        });
        Map<String, Integer> composition = new TreeMap<>();
        for (int symbol = 0; symbol < counts.length; symbol++) {
            if (counts[symbol] > 0) {
                composition.put(Character.toString(symbol), counts[symbol]);
            }
        }
        Kind kind = guessKind(counts);
        return new Profile(
                kind,
                composition,
                file.records().stream()
                        .map(record -> ambiguity(record.symbols(), kind))
                        .toList(),
                null);
    }

    /** About a third of a protein is letters that are no nucleotide code. A stray one does not make DNA a protein. */
    private static Kind guessKind(int[] counts) {
        long bases = sum(counts, "ACGTUN");
        long proteinOnly = sum(counts, "EFIJLOPQXZ*");
        long all = bases + proteinOnly + sum(counts, "BDHKMRSVWY");
        return proteinOnly == 0 || 10 * bases >= 9 * all ? Kind.NUCLEOTIDE : Kind.PROTEIN;
    }

    private static long sum(int[] counts, String symbols) {
        return symbols.chars().mapToLong(symbol -> counts[symbol]).sum();
    }

    /** Gaps neither count nor end a run, so that aligning a record changes nothing. */
    private static Ambiguity ambiguity(byte[] symbols, Kind kind) {
        int count = 0;
        int run = 0;
        int longest = 0;
        for (byte symbol : symbols) {
            if (symbol == '-' || symbol == '.') {
                continue;
            }
            if (kind == Kind.PROTEIN ? symbol == 'X' : "ACGTU".indexOf(symbol) < 0) {
                count++;
                longest = Math.max(longest, ++run);
            } else {
                run = 0;
            }
        }
        return new Ambiguity(count, longest);
    }
}
