package org.blindstrand.node.datasets;

import java.util.Set;
import org.blindstrand.formats.Composition;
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
        @Nullable Variants variants, @Nullable Set<Integer> circular) {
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

    
Set<Integer> circularRecords() {
return circular == null ? Set.of() : circular;
}

static Profile of(SequenceFile file) {
        if (file.format() == Format.TEXT) {
            return new Profile(Kind.TEXT, Map.of(), List.of(new Ambiguity(0, 0)), null, null);
        } else if (file.format() == Format.VCF) {
            return new Profile(
                    Kind.VARIANTS, Map.of(), List.of(), new Variants(file.variantCounts(), file.reference()), null);
        }
        var counts = new Composition();
file.records().forEach(record -> counts.add(Composition.of(record.symbols())));
Map<String, Integer> composition = new TreeMap<>();
counts.toMap().forEach((symbol, count) -> composition.put(symbol, Math.toIntExact(count)));
Kind kind = counts.isProtein() ? Kind.PROTEIN : Kind.NUCLEOTIDE;
        return new Profile(
                kind,
                composition,
                file.records().stream()
                        .map(record -> ambiguity(record.symbols(), kind))
                        .toList(), null, file.circular().isEmpty() ? null : file.circular());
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
