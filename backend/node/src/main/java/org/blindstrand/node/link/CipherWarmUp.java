package org.blindstrand.node.link;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.net.ssl.SSLContext;

/**
 * Gets AES-GCM compiled before the first run. Only the optimising JIT uses the hardware instructions, it waits for
 * thousands of calls, and full-size TLS records are so few that a run's first seconds would crawl.
 *
 * <p>The cipher's inner routine must be compiled by itself: a copy inlined into a caller is thrown away when TLS takes
 * another branch there. So it is reached through several callers, which makes it the hottest. And a busy JIT drops
 * methods that have gone quiet, so the calls go on until they are fast.
 */
final class CipherWarmUp {
    /** The JDK uses that routine only above 512 bytes. Like a TLS record, this is not a whole number of blocks. */
    private static final int MESSAGE_BYTES = 1025;

    private static final int TAG_BYTES = 16;
    private static final int ROUNDS_PER_BATCH = 100;
    private static final int MIN_BATCHES = 100;
    private static final int MAX_BATCHES = 2000;
    private static final Duration FAST_BATCH = Duration.ofMillis(2);
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    private final Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    private final SecretKey key;
    private final ByteBuffer nonce = ByteBuffer.allocate(12);
    private final byte[] text = new byte[MESSAGE_BYTES + TAG_BYTES];

    private CipherWarmUp() throws GeneralSecurityException {
        KeyGenerator generator = KeyGenerator.getInstance("AES");
        generator.init(128);
        key = generator.generateKey();
    }

    static void startOnce() {
        if (!STARTED.getAndSet(true)) {
            Thread.ofPlatform().name("cipher-warm-up").daemon().start(CipherWarmUp::run);
        }
    }

    private static void run() {
        try {
            SSLContext.getDefault().createSSLEngine(); // Loads other ciphers, which would undo the compiled code later.
            CipherWarmUp warmUp = new CipherWarmUp();
            for (int batch = 0; batch < MAX_BATCHES; batch++) {
                long start = System.nanoTime();
                for (int round = 0; round < ROUNDS_PER_BATCH; round++) {
                    warmUp.round();
                }
                boolean fast = System.nanoTime() - start < FAST_BATCH.toNanos();
                if (fast && batch >= MIN_BATCHES) {
                    return;
                } else if (!fast) {
                    Thread.sleep(5); // Leaves the cores to the JIT and the starting node.
                }
            }
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has AES-GCM", e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** In place, as TLS does it. */
    private void round() throws GeneralSecurityException {
        nextNonce();
        init(Cipher.ENCRYPT_MODE).doFinal(ByteBuffer.wrap(text, 0, MESSAGE_BYTES), ByteBuffer.wrap(text));
        init(Cipher.DECRYPT_MODE).doFinal(text, 0, text.length, text);
        nextNonce();
        init(Cipher.ENCRYPT_MODE).doFinal(text, 0, MESSAGE_BYTES, text);
        init(Cipher.DECRYPT_MODE).doFinal(ByteBuffer.wrap(text), ByteBuffer.wrap(text));
    }

    private void nextNonce() {
        nonce.putInt(0, nonce.getInt(0) + 1);
    }

    private Cipher init(int mode) throws GeneralSecurityException {
        cipher.init(mode, key, new GCMParameterSpec(8 * TAG_BYTES, nonce.array()));
        cipher.updateAAD(nonce.array(), 0, 5);
        return cipher;
    }
}
