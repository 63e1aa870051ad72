package org.blindstrand.engine;

import java.math.BigDecimal;
import java.util.List;
import org.blindstrand.engine.compare.guest.GuestShare;

/**
 * What a guest needs to make its shares and read its result. api-spec/guest-protocol.md gives the formats.
 *
 * @param bits the bits in a symbol's code
 * @param codes for each byte its code, or -1 if it is dropped, or -2 if it is refused
 * @param point the value that 1 in a result stands for
 */
public record GuestCode(int bits, List<Integer> codes, BigDecimal point) {
    /** The size of one node's share, with its pad seed, of so many symbols. */
    public long shareBytes(long symbols) {
        return GuestShare.bytesFor(symbols * bits);
    }
}
