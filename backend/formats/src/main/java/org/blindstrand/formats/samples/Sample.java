package org.blindstrand.formats.samples;

import java.util.function.Function;
import javax.crypto.Mac;
import org.blindstrand.formats.SequenceFile.Format;
import org.jspecify.annotations.Nullable;

/** What a lab means by an isolate or a person. It is parsed once and stored once, and all of it is private. */
public sealed interface Sample permits Assembly, VariantCalls, AlleleProfile, Text {
    /** The size that its owner is shown: symbols, variants or loci. */
    int length();

    /** As the metrics without a panel read it. The caller does not change the array. */
    byte[] symbols();

    /** What {@link #unpacker} turns into this sample again. Stored datasets depend on it. */
    byte[] pack();

    /** The samples of one file give the same object, so that it is stored once. */
    default @Nullable Header header() {
        return null;
    }

    /** What the ledger knows it by. One upload gives the same Mac to all its samples. */
    default byte[] hash(Mac mac) {
        return RecordHash.ofSequence(mac, symbols());
    }

    /**
     * Equal for two samples exactly if they say the same, in whatever order their files had the contigs, loci, sites or other
     * samples. {@link #hash} is coarser. Stored datasets depend on it.
     */
    byte[] digest(Mac mac);

    /** For the samples that share a header. It is empty if they have none. */
    static Function<byte[], ? extends Sample> unpacker(Format format, byte[] header) {
        return switch (format) {
            case VCF -> VariantCalls.unpacker(header);
            case ALLELES -> AlleleProfile.unpacker(header);
            case TEXT -> Text::new;
            default -> Assembly::unpack;
        };
    }
}
