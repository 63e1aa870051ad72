package org.blindstrand.formats.samples;

import java.util.Arrays;
import java.util.stream.IntStream;
import javax.crypto.Mac;

/** What a record is known by in every dataset. Stored ledgers depend on it, so it must never change for a stored record. */
final class RecordHash {
    private static final int CHUNK = 1 << 13;

    /** What is hashed of each byte, or -1. */
    private static final int[] LETTERS = IntStream.range(0, 256)
            .map(symbol -> isIgnored((byte) symbol) ? -1 : Byte.toUnsignedInt(letter((byte) symbol)))
            .toArray();

    private RecordHash() {}

    /** Case, gaps, white space and U for T do not make it another sequence, even if it was stored as text. */
    static byte[] ofSequence(Mac mac, byte[] symbols) {
        for (int from = 0; from < symbols.length; from += CHUNK) {
            mac.update(letters(symbols, from, Math.min(symbols.length, from + CHUNK)));
        }
        return mac.doFinal();
    }

    /** What {@link #ofSequence} hashes of these symbols. */
    static byte[] letters(byte[] symbols) {
        return letters(symbols, 0, symbols.length);
    }

    private static byte[] letters(byte[] symbols, int from, int to) {
        byte[] letters = new byte[to - from];
        int count = 0;
        for (int i = from; i < to; i++) {
            int letter = LETTERS[Byte.toUnsignedInt(symbols[i])];
            if (letter >= 0) {
                letters[count++] = (byte) letter;
            }
        }
        return count == letters.length ? letters : Arrays.copyOf(letters, count);
    }

    private static boolean isIgnored(byte symbol) {
        return symbol == '-' || symbol == '.' || Character.isWhitespace(symbol);
    }

    private static byte letter(byte symbol) {
        int upper = symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
        return (byte) (upper == 'U' ? 'T' : upper);
    }

    /** A sample is distinct lines. The XOR of their hashes ignores their order, and needs no memory to sort them. */
    static byte[] ofVariants(Mac mac, byte[] lines) {
        byte[] all = new byte[mac.getMacLength()];
        int start = 0;
        for (int end = 0; end < lines.length; end++) {
            if (lines[end] == '\n' && end == start) {
                // The empty line before filtered calls is no variant, and release 1 stored the same sample without it.
                start++;
            } else if (lines[end] == '\n') {
                mac.update(lines, start, end + 1 - start);
                byte[] line = mac.doFinal();
                for (int i = 0; i < all.length; i++) {
                    all[i] ^= line[i];
                }
                start = end + 1;
            }
        }
        return mac.doFinal(all);
    }
}
