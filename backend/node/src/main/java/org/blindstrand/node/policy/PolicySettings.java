package org.blindstrand.node.policy;

import org.blindstrand.node.api.DefaultLimitDto;
import org.blindstrand.node.api.HelperDto;
import org.blindstrand.node.api.PolicyDto;
import org.blindstrand.node.api.SecurityDto;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The policy until an administrator sets one. */
@ConfigurationProperties("blindstrand.policy")
record PolicySettings(
        @DefaultValue("semi-honest") SecurityDto lowestSecurity,
        boolean helpsGuests,
        @DefaultValue("") String helperUrl,
        @DefaultValue("") String helperFingerprint,
        @Nullable Long defaultLimitBits) {
    PolicySettings {
        if (defaultLimitBits != null && defaultLimitBits < 0) {
            throw new IllegalArgumentException("blindstrand.policy.default-limit-bits must be 0 or more");
        }
    }

    PolicyDto toPolicy() {
        HelperDto helper = helperUrl.isEmpty()
                ? null
                : new HelperDto(helperUrl).fingerprint(helperFingerprint.isEmpty() ? null : helperFingerprint);
        return new PolicyDto(lowestSecurity, helpsGuests)
                .usualHelper(helper)
                .defaultLimit(new DefaultLimitDto().bits(defaultLimitBits));
    }
}
