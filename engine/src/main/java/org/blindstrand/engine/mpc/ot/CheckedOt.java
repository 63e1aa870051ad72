package org.blindstrand.engine.mpc.ot;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.run.Cost;
import org.jspecify.annotations.Nullable;

/**
 * {@link OtSender}'s transfers, secure against a receiver that puts different choices into different columns. The check is
 * that of SoftSpokenOT (Roy, CRYPTO 2022) for k = 1: a random linear hash of every column must fit one hash of the
 * choices. Further transfers with random choices mask that hash. Each method turns one message into the next, so a run can
 * be redone from its seeds.
 */
public final class CheckedOt {
    public static final int OFFER_BYTES = BaseOt.POINT_BYTES;
    public static final int REPLY_BYTES = BaseOt.COUNT * BaseOt.POINT_BYTES;
    public static final int CHALLENGE_BYTES = Prg.SEED_BYTES;

    /** 40 bits of security, and 7 more for the 128 columns. */
    private static final int HASH_BITS = 48;

    public static final int PROOF_BYTES = (2 * HASH_BITS + 1) * Long.BYTES;

    private CheckedOt() {}

    public static int correctionBytes(int transfers) {
        return Math.toIntExact(OtBlock.bytesFor(transfers) + OtBlock.bytesFor(HASH_BITS));
    }

    /** Of one extension: the corrections, the challenge and the proof. */
    public static Cost cost(Role receiver, int transfers) {
        return Cost.sent(receiver, correctionBytes(transfers))
                .plus(Cost.sent(receiver.other(), CHALLENGE_BYTES))
                .plus(Cost.sent(receiver, PROOF_BYTES));
    }

    public static final class Receiver {
        private final SecureRandom random;
        private final ReceiverColumns columns;

        /** The base transfers go the other way. */
        public Receiver(SecureRandom random, BaseOt.Sender base, byte[] replies) {
            this.random = random;
            columns = new ReceiverColumns(base.keys(replies));
        }

        /** Fills the rows from {@code first} on and writes the corrections. Returns what answers the challenge. */
        public UnaryOperator<byte[]> extend(byte[] choices, long[] rows, int first, int count, byte[] corrections) {
            byte[] maskChoices = new byte[HASH_BITS];
            random.nextBytes(maskChoices);
            for (int i = 0; i < HASH_BITS; i++) {
                maskChoices[i] &= 1;
            }
            long[] maskRows = new long[2 * HASH_BITS];
            for (int done = 0; done < count; done += OtBlock.TRANSFERS) {
                columns.extend(
                        choices, rows, first + done, Math.min(OtBlock.TRANSFERS, count - done), corrections, (int)
                                OtBlock.bytesFor(done));
            }
            columns.extend(maskChoices, maskRows, 0, HASH_BITS, corrections, (int) OtBlock.bytesFor(count));
            return challenge -> {
                long[] sums = Arrays.copyOf(maskRows, 2 * HASH_BITS + 1);
                long ofChoices = addHash(challenge, rows, choices, first, count, sums);
                for (int i = 0; i < HASH_BITS; i++) {
                    ofChoices ^= (long) maskChoices[i] << i;
                }
                sums[2 * HASH_BITS] = ofChoices;
                ByteBuffer proof = ByteBuffer.allocate(PROOF_BYTES);
                proof.asLongBuffer().put(sums);
                return proof.array();
            };
        }
    }

    public static final class Sender {
        private final long[] delta;
        private final byte[] replies;
        private final SenderColumns columns;

        public Sender(SecureRandom random, long[] delta, byte[] offer) {
            this.delta = delta.clone();
            var base = new BaseOt.Receiver(random, offer, delta, BaseOt.COUNT);
            replies = base.replies();
            columns = new SenderColumns(delta, base.keys());
        }

        public byte[] replies() {
            return replies.clone();
        }

        /**
         * Fills the rows from {@code first} on, and returns the test of the proof. Nothing that depends on the rows may be
         * sent until it has passed. The challenge must have been secret until the corrections came.
         */
        public Predicate<byte[]> extend(long[] rows, int first, int count, byte[] corrections, byte[] challenge) {
            for (int done = 0; done < count; done += OtBlock.TRANSFERS) {
                columns.extend(rows, first + done, Math.min(OtBlock.TRANSFERS, count - done), corrections, (int)
                        OtBlock.bytesFor(done));
            }
            long[] sums = new long[2 * HASH_BITS];
            columns.extend(sums, 0, HASH_BITS, corrections, (int) OtBlock.bytesFor(count));
            addHash(challenge, rows, null, first, count, sums);
            return proof -> {
                LongBuffer claimed = ByteBuffer.wrap(proof).asLongBuffer();
                long ofChoices = claimed.get(2 * HASH_BITS);
                long difference = ofChoices >>> HASH_BITS;
                for (int i = 0; i < sums.length; i++) {
                    difference |= sums[i] ^ claimed.get(i) ^ (delta[i % 2] & -((ofChoices >>> (i / 2)) & 1));
                }
                return difference == 0;
            };
        }
    }

    /**
     * Adds each row to the sums that its random coefficient's bits pick, and returns the like hash of the choices. Rows are
     * first gathered by each byte of the coefficient, which is public.
     */
    private static long addHash(
            byte[] challenge, long[] rows, byte @Nullable [] choices, int first, int count, long[] sums) {
        Prg stream = new Prg(challenge);
        byte[] coefficients = new byte[OtBlock.TRANSFERS * Long.BYTES];
        long[] gathered = new long[2 * 256 * HASH_BITS / Byte.SIZE];
        long ofChoices = 0;
        for (int done = 0; done < count; done += OtBlock.TRANSFERS) {
            int size = Math.min(OtBlock.TRANSFERS, count - done);
            stream.fill(coefficients, 0, size * Long.BYTES);
            for (int i = 0; i < size; i++) {
                int row = first + done + i;
                long coefficient = Bytes.get(coefficients, i * Long.BYTES) >>> (Long.SIZE - HASH_BITS);
                ofChoices ^= choices == null ? 0 : coefficient & -choices[row];
                for (int part = 0; part < HASH_BITS / Byte.SIZE; part++) {
                    int at = 2 * (256 * part + ((int) (coefficient >>> (Byte.SIZE * part)) & 0xFF));
                    gathered[at] ^= rows[2 * row];
                    gathered[at + 1] ^= rows[2 * row + 1];
                }
            }
        }
        for (int bit = 0; bit < HASH_BITS; bit++) {
            for (int value = 0; value < 256; value++) {
                long picked = -((value >> (bit % Byte.SIZE)) & 1);
                int at = 2 * (256 * (bit / Byte.SIZE) + value);
                sums[2 * bit] ^= gathered[at] & picked;
                sums[2 * bit + 1] ^= gathered[at + 1] & picked;
            }
        }
        return ofChoices;
    }
}
