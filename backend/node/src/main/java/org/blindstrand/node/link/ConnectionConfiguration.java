package org.blindstrand.node.link;

import java.util.Objects;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class ConnectionConfiguration {
    @Bean
    PeerDialer peerDialer(Identity identity, AddressPolicy policy, ProxySettings proxy) {
        CipherWarmUp.startOnce();
        return new PeerDialer(identity, ConnectionLimits.DEFAULT, policy, proxy);
    }

    @Bean
    Poster poster(AddressPolicy policy, ProxySettings proxy) {
        return new Poster(ConnectionLimits.DEFAULT, policy, proxy);
    }

    /** Servlets are made before the database is ready, so the handler is looked up on first use. */
    @Bean
    IncomingConnections incoming(Identity identity, ObjectProvider<PeerHandler> handler) {
        return new IncomingConnections(
                identity, connection -> handler.getObject().serve(connection), ConnectionLimits.DEFAULT);
    }

    @Bean
    ServletRegistrationBean<PeerServlet> peerServlet(IncomingConnections incoming) {
        return new ServletRegistrationBean<>(new PeerServlet(incoming), PeerServlet.ROUTE);
    }

    @Bean
    @ConditionalOnExpression("!'${blindstrand.relay.url:}'.isEmpty()")
    RelayListener relayLine(
            RelaySettings settings, Identity identity, IncomingConnections incoming, ProxySettings proxy) {
        return new RelayListener(Objects.requireNonNull(settings.url()), settings, identity, incoming, proxy);
    }
}
