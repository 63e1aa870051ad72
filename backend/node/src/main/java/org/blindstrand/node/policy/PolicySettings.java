package org.blindstrand.node.policy;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.blindstrand.engine.Assumption;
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
        @DefaultValue("true") boolean silentTransfers,
        @DefaultValue Set<Assumption> excludedAssumptions) {
    PolicySettings {
        Assert.isTrue(
                defaultLimitBits == null || defaultLimitBits >= 0,
                "blindstrand.policy.default-limit-bits must be 0 or more");
    }

    Rules toRules() {
        var helper = new Rules.Helper(helperUrl, helperFingerprint.isEmpty() ? null : helperFingerprint, null);
        List<String> excluded = Stream.of(Assumption.values())
                .filter(one -> excludedAssumptions.contains(one) || (one == Assumption.LPN && !silentTransfers))
                .map(Assumption::toString)
                .toList();
        return new Rules(lowestSecurity, helpsGuests, helperUrl.isEmpty() ? null : helper, null, null, null)
                .with(new Rules.Limit(defaultLimitBits), excluded);
    }
}
