package org.blindstrand.engine.mpc.crypto;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.stream.LongStream;
import javax.crypto.Cipher;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * The public permutation π behind the label hashes, on a batch of blocks, and the counter of their tweaks. A block is two
 * words, the low one first.
 *
 * <p>π is AES⁻¹, because the JDK pipelines CBC decryption on every AES-NI processor and ECB only with AVX-512. CBC XORs
 * the previous input into each output, and {@link #image} XORs it out again.
 *
 * <p>The key changes every few thousand hashes, since security under one key falls by the log of its uses (Guo, Katz,
 * Wang, Weng, Yu: Better Concrete Security for Half-Gates Garbling, CRYPTO 2020). Both parties derive the keys from the
 * run's salt.
 */
final class Permutation {
    private static final int HASHES_PER_KEY = 1 << 12;
    private static final int BLOCK = 16;
    private static final IvParameterSpec ZERO_IV = new IvParameterSpec(new byte[BLOCK]);

    /** Each word's index. The JIT vectorises a loop that loads this, but not one that widens its counter. */
    final long[] indexes;

    private final Prg keys;
    private final Cipher cipher;
    private final byte[] lastInput = new byte[BLOCK];

    /** The previous batch's last block, then this batch. */
    private final byte[] inputs;

    private final byte[] outputs;
    private final byte[] twinInputs;
    private final byte[] twinOutputs;
    private int hashesUnderKey = HASHES_PER_KEY;
    private long nextTweak;

    Permutation(String purpose, byte[] salt, int capacity) {
        keys = new Prg(Sha256.of(purpose, salt));
        indexes = LongStream.range(0, 2L * capacity).toArray();
        inputs = new byte[(1 + capacity) * BLOCK];
        outputs = new byte[capacity * BLOCK];
        twinInputs = inputs.clone();
        twinOutputs = outputs.clone();
        try {
            cipher = Cipher.getInstance("AES/CBC/NoPadding");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * Sets aside an unused tweak for each of a batch's gates, and returns t. Word i of the batch is tweaked with t + i.
     *
     * @param hiddenHashes how many of the batch's hashes the evaluator must not be able to compute
     */
    long beginBatch(int gates, int hiddenHashes) {
        if (hashesUnderKey + hiddenHashes > HASHES_PER_KEY) {
            changeKey();
        }
        hashesUnderKey += hiddenHashes;
        nextTweak += 2L * gates;
        return nextTweak - 2L * gates;
    }

    void put(int word, long value) {
        Bytes.put(inputs, BLOCK + word * Long.BYTES, value);
    }

    long input(int word) {
        return Bytes.get(inputs, BLOCK + word * Long.BYTES);
    }

    long image(int word) {
        return Bytes.get(outputs, word * Long.BYTES) ^ Bytes.get(inputs, word * Long.BYTES);
    }

    /** Twins are blocks x and x ⊕ d, with one d for the whole batch. */
    void putTwins(int word, long value, long twin) {
        put(word, value);
        Bytes.put(twinInputs, BLOCK + word * Long.BYTES, twin);
    }

    /** π(x) ⊕ π(x ⊕ d) ⊕ d. CBC adds the d, since the previous blocks are twins too. */
    long twinsDifference(int word) {
        return Bytes.get(outputs, word * Long.BYTES) ^ Bytes.get(twinOutputs, word * Long.BYTES);
    }

    /** Takes the two words of d. */
    void applyToTwins(int blocks, long low, long high) {
        apply(blocks);
        decrypt(twinInputs, twinOutputs, blocks);
        mendFirstTwin(0, low);
        mendFirstTwin(Long.BYTES, high);
    }

    /** The first twins follow two blocks that are no twins. */
    private void mendFirstTwin(int at, long difference) {
        long added = Bytes.get(inputs, at) ^ Bytes.get(twinInputs, at);
        Bytes.put(twinOutputs, at, Bytes.get(twinOutputs, at) ^ added ^ difference);
    }

    void apply(int blocks) {
        decrypt(inputs, outputs, blocks);
    }

    private void decrypt(byte[] from, byte[] to, int blocks) {
        System.arraycopy(lastInput, 0, from, 0, BLOCK);
        try {
            cipher.update(from, BLOCK, blocks * BLOCK, to, 0);
        } catch (ShortBufferException e) {
            throw new IllegalArgumentException(e);
        }
        System.arraycopy(from, blocks * BLOCK, lastInput, 0, BLOCK);
    }

    private void changeKey() {
        try {
            cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(keys.next(BLOCK), "AES"), ZERO_IV);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        Arrays.fill(lastInput, (byte) 0);
        hashesUnderKey = 0;
    }
}
