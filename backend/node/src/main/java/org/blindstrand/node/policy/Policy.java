package org.blindstrand.node.policy;

import java.util.List;
import java.util.Objects;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.DefaultLimitDto;
import org.blindstrand.node.api.PolicyDto;
import org.blindstrand.node.api.SecurityDto;
import org.blindstrand.node.storage.Revision;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** What this node takes part in. It is read anew each time, so a change counts at once on every replica. */
@Component
public class Policy {
    private static final List<SecurityDto> RISING =
            List.of(SecurityDto.SEMI_HONEST, SecurityDto.COVERT, SecurityDto.MALICIOUS);

    private final JdbcClient db;
    private final PolicySettings settings;

    Policy(JdbcClient db, PolicySettings settings) {
        this.db = db;
        this.settings = settings;
        try {
            check(settings.toPolicy());
        } catch (Problem _) {
            throw new IllegalArgumentException(
                    "blindstrand.policy.helper-url must look like https://host.example.org, and helper-fingerprint must be 64 hexadecimal digits");
        }
    }

    public PolicyDto current() {
        PolicyDto policy = db.sql("select policy::text, default_limit::text from policy")
                .query((row, _) -> stored(row.getString(1), row.getString(2)))
                .optional()
                .orElseGet(settings::toPolicy);
        return policy.revision(Revision.of(policy));
    }

    /** The disclosure limit for records whose owner has set none. */
    public @Nullable Long defaultLimitBits() {
        return Objects.requireNonNull(current().getDefaultLimit()).getBits();
    }

    public void requireLevelOf(Terms terms) {
        SecurityDto level = SecurityDto.fromValue(String.valueOf(terms.toMap().get("security")));
        SecurityDto lowest = current().getLowestSecurity();
        if (RISING.indexOf(level) < RISING.indexOf(lowest)) {
            throw new Problem(
                    ErrorCode.SECURITY_TOO_LOW,
                    "The terms ask for `" + level + "` security, and this node takes nothing below `" + lowest + "`.");
        }
    }

    public void requireHelping() {
        if (!current().getHelpsGuests()) {
            throw new Problem(
                    ErrorCode.NOT_A_HELPER, "This node does not help guests. Its administrator can switch that on.");
        }
    }

    /** A script that knows nothing of the default limit leaves it out, so then it stays as it is. Returns the new policy. */
    @Transactional
    PolicyDto replace(PolicyDto asked) {
        check(asked);
        db.sql("lock table policy in exclusive mode").update();
        Revision.require(asked.getIfRevision(), current().getRevision(), "policy");
        var replaced =
                new PolicyDto(asked.getLowestSecurity(), asked.getHelpsGuests()).usualHelper(asked.getUsualHelper());
        db.sql("""
                insert into policy (policy, default_limit) values (?::jsonb, ?::jsonb) on conflict (only_row) do update
                set policy = excluded.policy, default_limit = coalesce(excluded.default_limit, policy.default_limit)""")
                .param(Json.MAPPER.writeValueAsString(replaced))
                .param(asked.getDefaultLimit() == null ? null : Json.MAPPER.writeValueAsString(asked.getDefaultLimit()))
                .update();
        return current();
    }

    private PolicyDto stored(String policy, @Nullable String defaultLimit) {
        return Json.MAPPER
                .readValue(policy, PolicyDto.class)
                .defaultLimit(
                        defaultLimit == null
                                ? settings.toPolicy().getDefaultLimit()
                                : Json.MAPPER.readValue(defaultLimit, DefaultLimitDto.class));
    }

    private static void check(PolicyDto policy) {
        if (policy.getUsualHelper() != null) {
            NamedHelper.of("usualHelper", policy.getUsualHelper());
        }
    }
}
