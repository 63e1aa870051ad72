package org.blindstrand.node.link;

import java.net.URI;
import org.eclipse.jetty.client.BasicAuthentication;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.HttpProxy;
import org.eclipse.jetty.client.Origin;
import org.eclipse.jetty.http.HttpHeader;

/** Sends a client's connections through a proxy with CONNECT (RFC 9110), since few proxies pass a plain WebSocket. */
final class Tunnel extends HttpProxy {
    private final ProxySettings settings;

    private Tunnel(URI proxy, ProxySettings settings) {
        super(
                new Origin.Address(proxy.getHost(), port(proxy)),
                proxy.getScheme().equals("https"));
        this.settings = settings;
    }

    static void install(HttpClient client, URI proxy, ProxySettings settings) {
        var tunnel = new Tunnel(proxy, settings);
        client.getProxyConfiguration().addProxy(tunnel);
        if (proxy.getUserInfo() != null) {
            String[] user = proxy.getUserInfo().split(":", 2);
            client.getAuthenticationStore()
                    .addAuthenticationResult(new BasicAuthentication.BasicResult(
                            tunnel.getURI(), HttpHeader.PROXY_AUTHORIZATION, user[0], user.length > 1 ? user[1] : ""));
        }
    }

    static int port(URI proxy) {
        return proxy.getPort() >= 0 ? proxy.getPort() : proxy.getScheme().equals("https") ? 443 : 80;
    }

    @Override
    public boolean matches(Origin origin) {
        return !origin.getAddress().equals(getAddress())
                && settings.carries(origin.getScheme(), origin.getAddress().getHost());
    }

    @Override
    public boolean requiresTunnel(Origin origin) {
        return true;
    }
}
