package org.blindstrand.node.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class PolicySettingsTest {
    @Test
    void aVariableSetsTheDefaultLimit() {
        assertThat(withDefaultLimit("500").toRules().defaultLimit()).isEqualTo(new Rules.Limit(500L));
        assertThat(withDefaultLimit("").toRules().defaultLimit()).isEqualTo(new Rules.Limit(null));
        assertThatThrownBy(() -> withDefaultLimit("-1"))
                .hasStackTraceContaining("default-limit-bits must be 0 or more");
    }

    private static PolicySettings withDefaultLimit(String bits) {
        var environment = new StandardEnvironment();
        environment
                .getPropertySources()
                .addFirst(new SystemEnvironmentPropertySource(
                        StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME,
                        Map.of("BLINDSTRAND_POLICY_DEFAULT_LIMIT_BITS", bits)));
        return Binder.get(environment).bindOrCreate("blindstrand.policy", PolicySettings.class);
    }
}
