package org.blindstrand.engine.compare.alleles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import org.blindstrand.engine.compare.metric.Encoder;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** Reads a profile, with a line for each locus. A locus's code is a word: its lowest bit says that it has a call, and the rest is a hash of that. */
final class Calls implements Encoder {
    @Override
    public byte[] encode(byte[] record) {
        List<String> calls = new String(record, ISO_8859_1).lines().toList();
        byte[] codes = new byte[calls.size() * Long.BYTES];
        for (int locus = 0; locus < calls.size(); locus++) {
            // The locus goes in, so that two calls which collide at one do not at all the others.
            long hash = Bytes.get(
                    Sha256.of("blindstrand allele " + locus, calls.get(locus).getBytes(ISO_8859_1)), 0);
            Bytes.put(
                    codes, locus * Long.BYTES, (hash & ~1L) | (calls.get(locus).isEmpty() ? 0 : 1));
        }
        return codes;
    }

    @Override
    public int publicLength(byte[] codes) {
        return codes.length / Long.BYTES;
    }

    @Override
    public int longest() {
        return 1 << 15;
    }

    /** Its line, its code, and its bits as they enter. */
    @Override
    public int heapPerSymbol() {
        return 32;
    }

    @Override
    public Optional<Symbols> symbols() {
        return Optional.empty();
    }
}
