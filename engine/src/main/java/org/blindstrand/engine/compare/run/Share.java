package org.blindstrand.engine.compare.run;

import java.io.IOException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.Range;

/** One party's XOR share of a number's varying bits. Alone it is uniform. */
record Share(Range range, long bits) {
    /** A share of all 64 bits of the number. Widening is affine, so the proposer alone keeps its constant part. */
    long widened(Role holder) {
        return range.decode(bits) ^ (holder == Role.PROPOSER ? 0 : range.decode(0));
    }

    /**
     * Whether a spoilt share opens to an impossible number depends on the result. So that is refused only if the sender is
     * due the result anyway, and is otherwise taken as the nearest possible one.
     */
    long open(long otherShare, boolean senderIsDue) throws IOException {
        long joined = bits ^ otherShare;
        long value = range.decode(joined);
        long possible = Math.clamp(value, range.low(), range.high());
        if (joined >>> range.width() != 0 || (senderIsDue && value != possible)) {
            throw new IOException("the other side's share does not open to a possible result");
        }
        return possible;
    }

    @Override
    public String toString() {
        return "Share";
    }
}
