package org.blindstrand.node.datasets;

import java.nio.ByteBuffer;
import java.util.UUID;
import org.blindstrand.node.datasets.SymbolStatistics.Ambiguity;
import org.blindstrand.node.storage.Vault;

/** What the API shows of one record's symbols. Counts give a short sequence away, so they are stored encrypted. */
record RecordFacts(Ambiguity ambiguity, int contigs) {
    static RecordFacts open(Vault vault, UUID dataset, int number, byte[] sealed) {
        var numbers = ByteBuffer.wrap(vault.open(rowId(dataset, number), sealed));
        return new RecordFacts(new Ambiguity(numbers.getInt(), numbers.getInt()), numbers.getInt());
    }

    byte[] seal(Vault vault, UUID dataset, int number) {
        var numbers = ByteBuffer.allocate(3 * Integer.BYTES)
                .putInt(ambiguity.count())
                .putInt(ambiguity.longestRun())
                .putInt(contigs);
        return vault.seal(rowId(dataset, number), numbers.array());
    }

    private static UUID rowId(UUID dataset, int number) {
        return Vault.place(dataset, "facts/" + number);
    }
}
