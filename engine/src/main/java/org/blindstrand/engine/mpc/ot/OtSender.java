package org.blindstrand.engine.mpc.ot;

import java.security.SecureRandom;
import org.blindstrand.engine.mpc.channel.Link;

/**
 * The sender of correlated oblivious transfers (Ishai, Kilian, Nissim, Petrank: Extending Oblivious Transfers
 * Efficiently, CRYPTO 2003). It gets a random q for each; the receiver, with choice b, gets q ⊕ b·Δ. With the garbler's
 * offset as Δ these are wire labels as they stand. Secure against a semi-honest receiver.
 */
public final class OtSender implements Transfers {
    private final Link link;
    private final SenderColumns columns;

    /** Runs the base transfers. */
    public OtSender(Link link, SecureRandom random, long deltaLow, long deltaHigh) {
        this.link = link;
        long[] delta = {deltaLow, deltaHigh};
        columns = new SenderColumns(delta, BaseOt.receive(link, random, delta));
    }

    @Override
    public void choose(byte[] ignored, long[] rows, int count) {
        extend(rows, count);
    }

    /** Fills {@code rows} with {@code count} values q, two longs each. */
    public void extend(long[] rows, int count) {
        for (int first = 0; first < count; first += OtBlock.TRANSFERS) {
            int transfers = Math.min(OtBlock.TRANSFERS, count - first);
            columns.extend(rows, first, transfers, link.incoming(), link.require((int) OtBlock.bytesFor(transfers)));
        }
    }
}
