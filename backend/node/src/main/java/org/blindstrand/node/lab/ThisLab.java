package org.blindstrand.node.lab;

import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Optional;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.link.RelaySettings;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** This node's name, key and address. */
@Component
public final class ThisLab {
    private final LabSettings settings;
    private final Identity identity;
    private final Environment environment;

    private final Optional<URI> mailbox;

    ThisLab(LabSettings settings, RelaySettings relay, Identity identity, Environment environment) {
        LabSettings.requireAddress("relay.url", relay.url());
        this.mailbox = relay.mailboxOf(identity);
        this.settings = settings;
        this.identity = identity;
        this.environment = environment;
    }

    public static boolean isNodeAddress(URI url) {
        return ("http".equals(url.getScheme()) || "https".equals(url.getScheme()))
                && url.getHost() != null
                && url.getPort() <= 0xFFFF
                && url.getUserInfo() == null
                && url.getQuery() == null
                && url.getFragment() == null;
    }

    public String name() {
        return settings.name();
    }

    public Fingerprint fingerprint() {
        return identity.fingerprint();
    }

    public Lab asLab() {
        return new Lab(name(), fingerprint().hex());
    }

    /** The address in invitations. */
    public URI peerUrl() {
        return mailbox.or(() -> Optional.ofNullable(settings.peerUrl())).orElseGet(this::url);
    }

    /** Where browsers reach this node, with no closing slash. Known once the server listens. */
    public URI url() {
        URI configured = settings.publicUrl();
        if (configured != null) {
            return URI.create(configured.toString().replaceAll("/+$", ""));
        }
        boolean tls = environment.containsProperty("server.ssl.certificate")
                || environment.containsProperty("server.ssl.key-store")
                || environment.containsProperty("server.ssl.bundle");
        return URI.create((tls ? "https://" : "http://") + boundHost() + ":"
                + environment.getRequiredProperty("local.server.port"));
    }

    private String boundHost() {
        String address = environment.getRequiredProperty("server.address");
        try {
            if (InetAddress.getByName(address).isAnyLocalAddress()) {
                return InetAddress.getLocalHost().getHostName();
            }
        } catch (UnknownHostException e) {
            return "localhost";
        }
        return address.contains(":") && !address.startsWith("[") ? "[" + address + "]" : address;
    }
}
