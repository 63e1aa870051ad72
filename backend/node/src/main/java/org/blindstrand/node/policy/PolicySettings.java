package org.blindstrand.node.policy;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/** The policy until an administrator sets one. */
@ConfigurationProperties("blindstrand.policy")
record PolicySettings(
        @DefaultValue("semi-honest") Rules.Level lowestSecurity,
        boolean helpsGuests,
        @DefaultValue("") String helperUrl,
        @DefaultValue("") String helperFingerprint,
        @Nullable Long defaultLimitBits,
        @DefaultValue("true") boolean silentTransfers) {
    PolicySettings {
        Assert.isTrue(
                defaultLimitBits == null || defaultLimitBits >= 0,
                "blindstrand.policy.default-limit-bits must be 0 or more");
    }

    Rules toRules() {
        var helper = new Rules.Helper(helperUrl, helperFingerprint.isEmpty() ? null : helperFingerprint, null);
        return new Rules(
                lowestSecurity,
                helpsGuests,
                helperUrl.isEmpty() ? null : helper,
                new Rules.Limit(defaultLimitBits),
                silentTransfers);
    }
}
