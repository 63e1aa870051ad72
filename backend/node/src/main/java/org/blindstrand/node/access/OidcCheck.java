package org.blindstrand.node.access;

import org.blindstrand.node.lab.ThisLab;
import org.springframework.beans.factory.BeanFactory;

/** Asks the provider for its endpoints, as a node does at the first sign-in. */
public final class OidcCheck {
    private OidcCheck() {}

    /** Says what it found, or throws. */
    public static String run(BeanFactory settings, ThisLab lab) {
        var provider = new OidcProvider(settings.getBean(OidcSettings.class), lab).findByRegistrationId("provider");
        return provider.getProviderDetails().getIssuerUri() + " answers. It must know the redirect address "
                + provider.getRedirectUri();
    }
}
