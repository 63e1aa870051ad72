package org.blindstrand.node.link;

import java.net.URI;
import java.util.Optional;
import org.blindstrand.relay.RelayRoutes;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The relay through which other nodes reach this one, if any.
 *
 * @param token what the relay's operator asks of the nodes that wait there
 */
@ConfigurationProperties("blindstrand.relay")
public record RelaySettings(
        @Nullable URI url, @DefaultValue("") String token) {
    /** The address for invitations. The relay cannot tell from it which key waits there. */
    public Optional<URI> mailboxOf(Identity identity) {
        return Optional.ofNullable(url)
                .map(_ -> URI.create(base() + RelayRoutes.MAILBOXES + RelayRoutes.mailbox(secretOf(identity))));
    }

    /** Each relay gets a different secret, so that none can pose as this node at another relay. */
    String secretOf(Identity identity) {
        return identity.secretFor("blindstrand mailbox at " + base());
    }

    private String base() {
        return String.valueOf(url).replaceAll("/+$", "");
    }

    @Override
    public String toString() {
        return base();
    }
}
