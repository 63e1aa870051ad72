package org.blindstrand.engine;

import java.util.Locale;

/** How two labs that follow the protocol compute. All methods give the same results. Later releases add constants. */
public enum Method {
    /** Garbled circuits: many bytes and few round trips. Guests and the higher security levels always use it. */
    GARBLING,

    /** Sums over sites as products of oblivious transfers, with no gate for each site. */
    PRODUCTS,

    /** Secret sharing: few bytes and many round trips, which the pairs of a collection share. */
    SHARING;

    /** The name used in terms. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
