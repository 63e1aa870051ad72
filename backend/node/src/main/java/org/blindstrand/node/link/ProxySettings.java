package org.blindstrand.node.link;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpScheme;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/**
 * The HTTP proxy through which this node dials, if any.
 *
 * @param url the proxy for all addresses: a scheme, perhaps a user and password, a host and a port. Empty means none.
 * @param httpsUrl from {@code HTTPS_PROXY}: the proxy for https addresses alone, if {@code url} is not set
 * @param except as in {@code NO_PROXY}: domains, addresses and CIDR ranges that are dialled directly
 */
@ConfigurationProperties("blindstrand.proxy")
record ProxySettings(
        @Nullable String url,
        @DefaultValue("") String httpsUrl,
        @DefaultValue List<String> except) {
    static final ProxySettings NONE = new ProxySettings("", "", List.of());

    /** Throws without quoting the address, which may hold a password. */
    Optional<URI> address() {
        String text = Objects.requireNonNullElse(url, httpsUrl).strip();
        if (text.isEmpty()) {
            return Optional.empty();
        }
        try {
            URI address = new URI(text.contains("://") ? text : "http://" + text);
            if (address.getHost() != null && address.getScheme().matches("https?")) {
                return Optional.of(address);
            }
        } catch (URISyntaxException _) {
            // Refused below.
        }
        throw new IllegalArgumentException(
                "blindstrand.proxy.url (or HTTPS_PROXY) must look like http://[user:password@]host:port");
    }

    boolean carries(String scheme, String host) {
        boolean applies = url == null ? !httpsUrl.isBlank() && HttpScheme.isSecure(scheme) : !url.isBlank();
        String name = host.toLowerCase(Locale.ROOT);
        Optional<InetAddress> literal = AddressPolicy.literal(name);
        boolean local = name.equals("localhost")
                || literal.filter(InetAddress::isLoopbackAddress).isPresent();
        return applies && !local && except.stream().noneMatch(entry -> excepts(entry, name, literal));
    }

    private static boolean excepts(String entry, String name, Optional<InetAddress> literal) {
        String rule = entry.strip().toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", "");
        if (AddressPolicy.literal(rule.split("/", 2)[0]).isPresent()) {
            return literal.filter(address -> new IpAddressMatcher(rule).matches(address.getHostAddress()))
                    .isPresent();
        }
        return rule.equals("*") || name.equals(rule) || name.endsWith("." + rule);
    }

    @Override
    public String toString() {
        return "ProxySettings";
    }
}
