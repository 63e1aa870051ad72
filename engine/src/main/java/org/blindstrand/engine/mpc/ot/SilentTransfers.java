package org.blindstrand.engine.mpc.ot;

import org.blindstrand.engine.mpc.channel.Link;

/** {@link Ferret}'s transfers with choices of one's own: the receiver says where they differ from the random ones (Beaver, CRYPTO 1995). */
final class SilentTransfers implements Transfers {
    private final Link link;
    private final Ferret ferret;
    private final boolean sends;
    private final long[] message = new long[Ferret.MESSAGE_WORDS];
    private long[] slice = {};
    private int used = Ferret.SLICE;

    SilentTransfers(Link link, Ferret ferret, boolean sends) {
        this.link = link;
        this.ferret = ferret;
        this.sends = sends;
    }

    @Override
    public void prepare(long[] rows, int count) {
        for (int done = 0; done < count; ) {
            if (used == Ferret.SLICE) {
                nextSlice();
            }
            int taken = Math.min(count - done, Ferret.SLICE - used);
            System.arraycopy(slice, 2 * used, rows, 2 * done, 2 * taken);
            used += taken;
            done += taken;
        }
    }

    @Override
    public void choose(byte[] choices, long[] rows, int count) {
        long[] flips = new long[Math.ceilDiv(count, Long.SIZE)];
        if (!sends) {
            for (int i = 0; i < count; i++) {
                flips[i / Long.SIZE] |= ((rows[2 * i] & 1) ^ choices[i]) << i;
            }
            link.sendWords(flips, 0, flips.length);
            link.flush();
            return;
        }
        link.receiveWords(flips, 0, flips.length);
        long[] delta = ferret.delta();
        for (int i = 0; i < count; i++) {
            long flip = -((flips[i / Long.SIZE] >>> i) & 1);
            rows[2 * i] ^= delta[0] & flip;
            rows[2 * i + 1] ^= delta[1] & flip;
        }
    }

    private void nextSlice() {
        if (sends) {
            slice = ferret.next(message);
            link.sendWords(message, 0, message.length);
            link.flush(); // The receiver works on it while the next is made.
        } else {
            link.receiveWords(message, 0, message.length);
            slice = ferret.next(message);
        }
        used = 0;
    }
}
