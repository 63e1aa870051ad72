package org.blindstrand.node.policy;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Revision;
import org.blindstrand.node.web.Coded;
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

    private final JdbcClient db;
    private final PolicySettings settings;
    private final ThisLab lab;

    Policy(JdbcClient db, PolicySettings settings, ThisLab lab) {
        this.lab = lab;
        this.db = db;
        this.settings = settings;
        try {
            var _ = usualHelper(settings.toRules());
        } catch (Problem _) {
            throw new IllegalArgumentException(
                    "blindstrand.policy.helper-url must look like https://host.example.org, and helper-fingerprint must be 64 hexadecimal digits");
        }
    }

    Rules current() {
        return db.sql("select policy, default_limit, excluded_assumptions from policy")
                .query((row, _) -> stored(row))
                .optional()
                .orElseGet(settings::toRules);
    }

    /** As the terms spell it. */
    public String lowestSecurity() {
        return current().lowestSecurity().code();
    }

    /** The disclosure limit for records whose owner has set none. */
    public @Nullable Long defaultLimitBits() {
        return Objects.requireNonNull(current().defaultLimit()).bits();
    }

    public void requireLevelOf(Terms terms) {
        levelAbove(terms, lowestSecurity()).ifPresent(lowest -> {
            throw new Problem(
                    ErrorCode.SECURITY_TOO_LOW,
                    "The terms ask for " + levelOf(terms).code() + " security, and this node takes nothing below "
                            + lowest + ".");
        });
    }

    /** Returns {@code lowest} if it names a higher level than the terms have. */
    public static Optional<String> levelAbove(Terms terms, String lowest) {
        return Stream.of(Rules.Level.values())
                .filter(level -> level.compareTo(levelOf(terms)) > 0)
                .map(Rules.Level::code)
                .filter(lowest::equals)
                .findFirst();
    }

    private static Rules.Level levelOf(Terms terms) {
        return Coded.parse(Rules.Level.class, terms.adversary().toString());
    }

    public boolean allowsSilentTransfers() {
        return allowedAssumptions().contains(Assumption.LPN);
    }

    /** Those that a plan may rest on. */
    public Set<Assumption> allowedAssumptions() {
        List<String> excluded = current().excluded();
        return Stream.of(Assumption.values())
                .filter(one -> !excluded.contains(one.toString()))
                .collect(Collectors.toSet());
    }

    public void requireHelping() {
        if (!current().helpsGuests()) {
            throw new Problem(
                    ErrorCode.NOT_A_HELPER, "This node does not help guests. Its administrator can switch that on.");
        }
    }

    /** A request that leaves out the default limit or the assumptions keeps them as they are. Returns the new policy. */
    @Transactional
    Rules replace(Rules asked, @Nullable String ifRevision) {
        usualHelper(asked).ifPresent(helper -> helper.requireOtherThan(lab));
        db.sql("lock table policy in exclusive mode").update();
        Rules present = current();
        Revision.require(ifRevision, present.revision(), "policy");
        List<String> excluded = asked.excludedAfter(present.excluded());

        db.sql("""
                insert into policy (policy, default_limit, excluded_assumptions) values (?::jsonb, ?::jsonb, ?::text[])
                        on conflict (only_row) do update
                set policy = excluded.policy, default_limit = coalesce(excluded.default_limit, policy.default_limit),
                            excluded_assumptions = coalesce(excluded.excluded_assumptions, policy.excluded_assumptions)""")
                .param(Columns.toJson(asked.with(null, null)))
                .param(Columns.toJson(asked.defaultLimit()))
                .param(excluded == null ? null : excluded.toArray(String[]::new))
                .update();
        return current();
    }

    private Rules stored(ResultSet row) throws SQLException {
        Rules.Limit limit = Columns.json(row, "default_limit", Rules.Limit.class);
        return Json.MAPPER
                .readValue(row.getString("policy"), Rules.class)
                .with(
                        limit == null ? settings.toRules().defaultLimit() : limit,
                        row.getArray("excluded_assumptions") == null
                                ? settings.toRules().excluded()
                                : Columns.texts(row, "excluded_assumptions"));
    }

    private static Optional<NamedHelper> usualHelper(Rules rules) {
        return Optional.ofNullable(rules.usualHelper())
                .map(helper -> NamedHelper.of("usualHelper", helper.url(), helper.fingerprint(), helper.pageUrl()));
    }
}
