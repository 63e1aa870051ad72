package org.blindstrand.node.access;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/** The OpenID Connect provider, if there is one, and who may come in through it. */
@ConfigurationProperties("blindstrand.oidc")
record OidcSettings(
        @DefaultValue("") String issuer,
        @DefaultValue("") String clientId,
        @DefaultValue("") String clientSecret,
        @DefaultValue("") String admit,
        @DefaultValue("single sign-on") String name,
        @DefaultValue({"openid", "profile", "email"}) List<String> scopes) {
    private static final String EVERYONE = "everyone";
    private static final Pattern PROTECTED_ISSUER =
            Pattern.compile("https://[^/?#@]+(/[^?#]*)?|http://(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?(/[^?#]*)?");

    OidcSettings {
        if (!issuer.isEmpty() || !clientId.isEmpty()) {
            require(PROTECTED_ISSUER.matcher(issuer).matches(), "issuer must be an https address, or one on loopback");
            require(!clientId.isBlank(), "client-id is missing");
            // No default: at a public provider, anybody can have an account.
            require(admit.equals(EVERYONE) || admit.matches("[^=]+=.+"), "admit must be CLAIM=VALUE, or everyone");
            require(scopes.contains("openid"), "scopes must include openid");
        }
    }

    boolean admits(Map<String, Object> claims) {
        if (admit.equals(EVERYONE)) {
            return true;
        }
        String[] rule = admit.split("=", 2);
        Object claim = claims.get(rule[0]);
        if (claim == null || (rule[0].equals("email") && !Objects.equals(claims.get("email_verified"), true))) {
            return false;
        }
        if (claim instanceof Collection<?> values) {
            // Keycloak lists groups by their paths. A subgroup of the same name is another group.
            return values.stream()
                    .map(String::valueOf)
                    .anyMatch(value -> value.equals(rule[1]) || value.equals("/" + rule[1]));
        }
        return claim.toString().equals(rule[1]);
    }

    @Override
    public String toString() {
        return clientId + " at " + issuer;
    }

    private static void require(boolean holds, String rule) {
        Assert.isTrue(holds, "blindstrand.oidc." + rule);
    }
}
