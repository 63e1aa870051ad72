package org.blindstrand.node.guests;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;
import org.springframework.util.unit.DataSize;

/**
 * What a node gives to guests, who have no account.
 *
 * @param runsPerDay how many comparisons it takes on in any 24 hours
 * @param runsPerAddress how many of those may come from one address
 * @param maxBytes the most that one of them may move
 * @param keep how long a masked result waits for its guest
 */
@ConfigurationProperties("blindstrand.guests")
public record GuestSettings(
        @DefaultValue("100") int runsPerDay,
        @DefaultValue("40") int runsPerAddress,
        @DefaultValue("100GB") DataSize maxBytes,
        @DefaultValue("7d") Duration keep) {
    /** Two envelopes of so many bytes of text fit into one request. */
    public static final int MAX_SYMBOLS = 250_000;

    public GuestSettings {
        Assert.isTrue(keep.toDays() >= 1, "blindstrand.guests.keep must be 1d or more");
    }
}
