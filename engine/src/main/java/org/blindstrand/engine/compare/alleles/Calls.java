package org.blindstrand.engine.compare.alleles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.engine.compare.metric.Encoder;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Sha256;

/**
 * Reads a profile, with a line for each locus. A locus's code is a word: its lowest bit says that it has a call, and the rest is a hash of that.
 *
 * <p>The hash is the CBC-MAC of the locus, the call's length and the call, with AES under a public key. With the length in front, it is
 * pseudorandom (Petrank and Rackoff: CBC MAC for Real-Time Data Sources, 2000). A lab could invent a call that collides with a known
 * one, but it could as well give that one. The locus goes in, so that two calls which collide at one do not at all the others.
 */
final class Calls implements Encoder {
    private static final int BLOCK = 16;
    private static final SecretKeySpec KEY = new SecretKeySpec(Sha256.of("blindstrand allele"), 0, BLOCK, "AES");

    @Override
    public byte[] encode(byte[] record) {
        String lines = new String(record, ISO_8859_1).replace("\r\n", "\n").replace('\r', '\n');
        String ended = lines.isEmpty() || lines.endsWith("\n") ? lines : lines + "\n";
        // The padding lets a whole block be read at any place.
        byte[] text = Arrays.copyOf(ended.getBytes(ISO_8859_1), ended.length() + BLOCK);
        try {
            Cipher aes = Cipher.getInstance("AES/ECB/NoPadding");
            aes.init(Cipher.ENCRYPT_MODE, KEY);
            return hash(text, startsOfLines(text), aes);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has AES", e);
        }
    }

    /** The last is where a further line would start. */
    private static int[] startsOfLines(byte[] text) {
        int[] starts = new int[text.length + 1];
        int lines = 0;
        for (int at = 0; at < text.length; at++) {
            starts[lines + 1] = at + 1;
            // This adds 1 at a line's end, without a branch that the calls' lengths would steer.
            lines += ((Byte.toUnsignedInt(text[at]) ^ '\n') - 1) >>> 31;
        }
        return Arrays.copyOf(starts, lines + 1);
    }

    /** Each round encrypts the next block of all the calls that have one, since AES is many times quicker in bulk. */
    private static byte[] hash(byte[] text, int[] starts, Cipher aes) throws GeneralSecurityException {
        int open = starts.length - 1;
        int[] loci = new int[open];
        byte[] codes = new byte[open * Long.BYTES];
        byte[] blocks = new byte[open * BLOCK];
        byte[] chained = new byte[open * BLOCK];
        for (int locus = 0; locus < open; locus++) {
            int length = starts[locus + 1] - 1 - starts[locus];
            loci[locus] = locus;
            Bytes.put(blocks, locus * BLOCK, (long) locus << Integer.SIZE | length);
            Bytes.put(blocks, locus * BLOCK + Long.BYTES, word(text, starts[locus], length));
        }
        for (int taken = Long.BYTES; open > 0; taken += BLOCK) {
            aes.doFinal(blocks, 0, open * BLOCK, chained);
            int kept = 0;
            for (int i = 0; i < open; i++) {
                int locus = loci[i];
                int length = starts[locus + 1] - 1 - starts[locus];
                if (length <= taken) {
                    Bytes.put(
                            codes, locus * Long.BYTES, (Bytes.get(chained, i * BLOCK) & ~1L) | Integer.signum(length));
                    continue;
                }
                for (int half = 0; half < BLOCK; half += Long.BYTES) {
                    long next = word(text, starts[locus] + taken + half, length - taken - half);
                    Bytes.put(blocks, kept * BLOCK + half, Bytes.get(chained, i * BLOCK + half) ^ next);
                }
                loci[kept++] = locus;
            }
            open = kept;
        }
        return codes;
    }

    /** Up to eight of the bytes that are left of a call, and then zeros. */
    private static long word(byte[] text, int at, int left) {
        // A shift by all 64 bits would do nothing, so it is made in two halves.
        int half = 4 * Math.clamp(left, 0, Long.BYTES);
        return Bytes.get(text, at) & ~(-1L << half << half);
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
