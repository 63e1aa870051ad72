package org.blindstrand.node.link;

import java.util.Objects;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class LinkConfiguration {
    @Bean
    PeerDialer peerDialer(Identity identity, AddressPolicy policy, ProxySettings proxy) {
        CipherWarmUp.startOnce();
        return new PeerDialer(identity, LinkLimits.DEFAULT, policy, proxy);
    }

    /** Servlets are made before the database is ready, so the handler is looked up on first use. */
    @Bean
    Switchboard switchboard(Identity identity, ObjectProvider<PeerHandler> handler) {
        return new Switchboard(identity, connection -> handler.getObject().serve(connection), LinkLimits.DEFAULT);
    }

    @Bean
    ServletRegistrationBean<PeerServlet> peerServlet(Switchboard switchboard) {
        return new ServletRegistrationBean<>(new PeerServlet(switchboard), PeerServlet.ROUTE);
    }

    @Bean
    @ConditionalOnExpression("!'${blindstrand.relay.url:}'.isEmpty()")
    RelayLine relayLine(RelaySettings settings, Identity identity, Switchboard switchboard, ProxySettings proxy) {
        return new RelayLine(Objects.requireNonNull(settings.url()), settings, identity, switchboard, proxy);
    }
}
