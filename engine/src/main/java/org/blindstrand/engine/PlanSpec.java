package org.blindstrand.engine;

import java.util.Objects;

/**
 * A plan as data: what one party chooses and sends, and both store. It is untrusted until {@link Plan#check} has passed it.
 *
 * @param method a {@link Method}'s name
 * @param variant names the method's parameters
 * @param tileRows the most records of the proposer in one unit
 * @param tileColumns the same for the responder
 * @param digest a hash in hexadecimal of the terms, the lengths and these fields, and of the units, bands and bytes that follow
 */
public record PlanSpec(String method, String variant, int tileRows, int tileColumns, String digest) {
    public PlanSpec {
        Objects.requireNonNull(method);
        Objects.requireNonNull(variant);
        Objects.requireNonNull(digest);
    }
}
