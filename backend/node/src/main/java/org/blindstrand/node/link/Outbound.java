package org.blindstrand.node.link;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.WritePendingException;
import java.security.cert.CertificateException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.jetty.client.BytesRequestContent;
import org.eclipse.jetty.client.CompletableResponseListener;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.InputStreamResponseListener;
import org.eclipse.jetty.client.Request;
import org.eclipse.jetty.http.HttpCookieStore;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.io.ArrayByteBufferPool;
import org.eclipse.jetty.io.RetainableByteBuffer;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.exceptions.UpgradeException;
import org.eclipse.jetty.websocket.client.ClientUpgradeRequest;
import org.eclipse.jetty.websocket.client.WebSocketClient;
import org.springframework.core.NestedExceptionUtils;

/** Opens WebSockets and makes requests, under an address policy and through the proxy if there is one. It follows no redirects. */
final class Outbound implements AutoCloseable {
    /** The dialling side receives the bulk, so it reads a whole message at a time, into pooled buffers. */
    private static final int READ_BYTES = TlsConnection.MESSAGE_BYTES;

    private static final int TUNNEL_ATTEMPTS = 10;
    private static final int LONGEST_REPLY = 16 << 10;

    private final ConnectionLimits limits;
    private final AddressPolicy policy;
    private final ProxySettings proxy;
    private final WebSocketClient client;

    Outbound(ConnectionLimits limits, AddressPolicy policy, ProxySettings proxy) {
        this.limits = limits;
        this.policy = policy;
        this.proxy = proxy;
        QueuedThreadPool threads = new QueuedThreadPool(32, 2);
        threads.setName("peer-dialer");
        threads.setDaemon(true);
        HttpClient http = new HttpClient();
        http.setExecutor(threads);
        http.setByteBufferPool(new DirectBuffers());
        http.setSocketAddressResolver(new PolicedResolver(this::policyFor, threads));
        http.setFollowRedirects(false);
        http.setHttpCookieStore(new HttpCookieStore.Empty());
        http.setUserAgentField(null);
        http.setConnectTimeout(limits.handshake().toMillis());
        http.setDestinationIdleTimeout(limits.stall().toMillis());
        proxy.address().ifPresent(address -> Tunnel.install(http, address, proxy));
        LifeCycle.start(http); // Jetty would replace the pools of a client that has not started.
        client = new WebSocketClient(http);
        client.setInputBufferSize(READ_BYTES);
        LifeCycle.start(client);
    }

    /** The WebSocket address of a route under an http or https address, which may have a path prefix. */
    static URI socketAddress(URI base, String route) throws IOException {
        String scheme = String.valueOf(base.getScheme()).toLowerCase(Locale.ROOT);
        if (!(scheme.equals("http") || scheme.equals("https"))
                || base.getHost() == null
                || base.getPort() > 0xffff
                || base.getRawUserInfo() != null
                || base.getRawQuery() != null
                || base.getRawFragment() != null) {
            throw new IOException("A node's address has the form http(s)://host[:port][/path].");
        }
        String prefix = base.getRawPath().replaceFirst("/$", "");
        return URI.create(scheme.replace("http", "ws") + "://" + base.getRawAuthority() + prefix + route);
    }

    /**
     * A near proxy can answer CONNECT before Jetty has marked that request as written, and Jetty then fails its next write.
     * Nothing has reached the other node by then, so it is safe to dial again.
     */
    Carrier carrier(URI base, String route) throws IOException {
        for (int attempt = 1; ; attempt++) {
            var socket = new WebSocketCarrier(limits.stall(), _ -> {});
            try {
                open(base, route, Map.of(), socket);
                return socket;
            } catch (ConnectException e) {
                if (attempt == TUNNEL_ATTEMPTS
                        || !(NestedExceptionUtils.getMostSpecificCause(e) instanceof WritePendingException)) {
                    throw e;
                }
            }
        }
    }

    Session open(URI base, String route, Map<String, String> headers, Session.Listener socket) throws IOException {
        ClientUpgradeRequest request = new ClientUpgradeRequest(socketAddress(base, route));
        request.setTimeout(limits.handshake().toMillis(), TimeUnit.MILLISECONDS);
        headers.forEach(request::setHeader);
        requireDialable(base);
        CompletableFuture<Session> opening = client.connect(socket, request);
        try {
            return opening.get();
        } catch (ExecutionException e) {
            if (NestedExceptionUtils.getMostSpecificCause(e) instanceof AddressRefusedException refused) {
                throw refused;
            }
            String cause = e.getCause() instanceof UpgradeException refusal && refusal.getResponseStatusCode() > 0
                    ? " answered with HTTP status " + refusal.getResponseStatusCode() + "."
                    : whyUnreached(e);
            IOException failure = new ConnectException(base + cause);
            failure.initCause(e.getCause());
            throw failure;
        } catch (InterruptedException _) {
            var _ = opening.thenAccept(Session::disconnect);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** The reply's body is never read. */
    Poster.Reply post(URI url, Map<String, String> headers, byte[] json) throws IOException {
        requireDialable(url);
        var reply = new InputStreamResponseListener();
        request(url)
                .method(HttpMethod.POST)
                .headers(fields -> headers.forEach(fields::put))
                .body(new BytesRequestContent("application/json", json))
                .send(reply);
        try (reply) {
            var head = reply.get(limits.handshake().toMillis(), TimeUnit.MILLISECONDS);
            return new Poster.Reply(head.getStatus(), head.getHeaders().get("Retry-After"));
        } catch (ExecutionException | TimeoutException | InterruptedException e) {
            throw failure(url, e);
        }
    }

    /** Returns the reply's body, whatever its status. */
    byte[] get(URI url) throws IOException {
        requireDialable(url);
        try {
            return new CompletableResponseListener(request(url), LONGEST_REPLY)
                    .send()
                    .get()
                    .getContent();
        } catch (ExecutionException | InterruptedException e) {
            throw failure(url, e);
        }
    }

    private Request request(URI url) {
        return client.getHttpClient().newRequest(url).timeout(limits.handshake().toMillis(), TimeUnit.MILLISECONDS);
    }

    private static IOException failure(URI url, Exception e) {
        if (e instanceof InterruptedException) {
            Thread.currentThread().interrupt();
            return new InterruptedIOException();
        }
        return NestedExceptionUtils.getMostSpecificCause(e) instanceof AddressRefusedException refused
                ? refused
                : new ConnectException(url.getHost() + whyUnreached(e));
    }

    /** The exception's own text could quote the certificate, which the other side has written. */
    private static String whyUnreached(Exception e) {
        return ExceptionUtils.indexOfType(e, CertificateException.class) < 0
                ? " could not be reached."
                : " has a certificate that this node does not trust: it is from an unknown authority, for another host,"
                        + " or out of date.";
    }

    /** Without a proxy, the policy is applied as the name is resolved. */
    private void requireDialable(URI url) throws IOException {
        if (proxy.carries(url.getScheme(), url.getHost()) || isProxy(url.getHost(), url.getPort())) {
            policy.checkUnresolved(url.getHost());
        }
        if (!client.isRunning()) {
            throw new ClosedChannelException();
        }
    }

    /** The proxy is the operator's own choice, so it needs no place on the allow-list. */
    private AddressPolicy policyFor(String host, int port) {
        return isProxy(host, port) ? AddressPolicy.DEFAULT : policy;
    }

    /** An entry without a port matches every port. */
    private boolean isProxy(String host, int port) {
        return proxy.address()
                .filter(address ->
                        address.getHost().equalsIgnoreCase(host) && (port < 0 || port == Tunnel.port(address)))
                .isPresent();
    }

    /** Cuts every connection that was opened here. */
    @Override
    public void close() {
        LifeCycle.stop(client);
        LifeCycle.stop(client.getHttpClient());
    }

    /** Jetty's client asks for heap buffers, which would cost every byte one more copy. */
    private static final class DirectBuffers extends ArrayByteBufferPool {
        DirectBuffers() {
            super(0, 16 << 10, 2 * READ_BYTES);
        }

        @Override
        public RetainableByteBuffer.Mutable acquire(int size, boolean direct) {
            return super.acquire(size, direct || size == READ_BYTES);
        }
    }
}
