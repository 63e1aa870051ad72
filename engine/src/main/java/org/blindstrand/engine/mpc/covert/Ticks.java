package org.blindstrand.engine.mpc.covert;

import java.util.function.LongConsumer;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.gates.Circuit;

/**
 * While both parties garble for themselves, a byte for each stretch of work shows the other that they are still there. How
 * many there are follows from the plan, so neither can stall for ever.
 */
final class Ticks {
    private static final long BYTES_PER_TICK = 16 << 20;

    /** How far one party may get ahead of what it has heard. */
    private static final int LEAD = 32;

    private final Link link;
    private final long expected;
    private final LongConsumer onWork;
    private long sent;
    private long heard;

    Ticks(Link link, Circuit circuit, int otherCircuits, LongConsumer onWork) {
        this.link = link;
        this.expected = otherCircuits * perCircuit(circuit);
        this.onWork = onWork;
    }

    static long perCircuit(Circuit circuit) {
        return Instance.streamBytes(circuit) / BYTES_PER_TICK;
    }

    /** Takes the running total of one circuit's bytes. */
    LongConsumer forNextCircuit() {
        long before = sent;
        return bytes -> {
            while (sent < before + bytes / BYTES_PER_TICK) {
                link.send(new byte[1]);
                link.flush();
                onWork.accept(BYTES_PER_TICK);
                hearUpTo(++sent - LEAD);
            }
        };
    }

    void hearTheRest() {
        hearUpTo(expected);
    }

    private void hearUpTo(long count) {
        for (; heard < Math.min(count, expected); heard++) {
            link.receive(1);
            onWork.accept(BYTES_PER_TICK);
        }
    }
}
