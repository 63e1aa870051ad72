package org.blindstrand.node.web;

import java.util.ArrayList;
import java.util.List;
import org.blindstrand.relay.ProxyHeaders;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.springframework.boot.jetty.JettyServerCustomizer;
import org.springframework.stereotype.Component;

/** Behind a proxy, limits and the audit log go by the caller's address, so the caller must not be able to choose it. */
@Component
final class ProxyHeadersCustomizer implements JettyServerCustomizer {
    @Override
    public void customize(Server server) {
        for (Connector connector : server.getConnectors()) {
            HttpConfiguration http =
                    connector.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
            List<HttpConfiguration.Customizer> customizers = new ArrayList<>(http.getCustomizers());
            customizers.addFirst(new ProxyHeaders());
            http.setCustomizers(customizers);
        }
    }
}
