package org.blindstrand.node.access;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/** Requests a minute: of each account, and of each address that has not signed in. */
@ConfigurationProperties("blindstrand.requests-per-minute")
record RateSettings(
        @DefaultValue("60000") int account,
        @DefaultValue("3000") int stranger) {
    RateSettings {
        Assert.isTrue(account >= 1 && stranger >= 1, "blindstrand.requests-per-minute.* must be at least 1");
    }
}
