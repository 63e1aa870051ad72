package org.blindstrand.engine.mpc.ot;

import java.security.SecureRandom;
import org.blindstrand.engine.mpc.channel.Link;

/** The receiving side of {@link OtSender}. */
public final class OtReceiver implements Transfers {
    private final Link link;
    private final ReceiverColumns columns;

    /** Runs the base transfers. */
    public OtReceiver(Link link, SecureRandom random) {
        this.link = link;
        columns = new ReceiverColumns(BaseOt.send(link, random));
    }

    @Override
    public void choose(byte[] choices, long[] rows, int count) {
        for (int first = 0; first < count; first += OtBlock.TRANSFERS) {
            int transfers = Math.min(OtBlock.TRANSFERS, count - first);
            columns.extend(
                    choices, rows, first, transfers, link.outgoing(), link.reserve((int) OtBlock.bytesFor(transfers)));
            link.flush();
        }
    }
}
