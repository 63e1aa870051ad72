package org.blindstrand.node.link;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import org.eclipse.jetty.util.Promise;
import org.eclipse.jetty.util.SocketAddressResolver;

/** Applies the policy to the very addresses that get dialled, so that a name cannot resolve to others after the check. */
record PolicedResolver(BiFunction<String, Integer, AddressPolicy> policies, Executor threads)
        implements SocketAddressResolver {
    @Override
    public void resolve(String host, int port, Map<String, Object> context, Promise<List<InetSocketAddress>> promise) {
        threads.execute(() -> {
            List<InetSocketAddress> allowed = new ArrayList<>();
            Exception failure = new UnknownHostException(host);
            try {
                for (InetAddress address : InetAddress.getAllByName(host)) {
                    try {
                        policies.apply(host, port).check(host, address);
                        allowed.add(new InetSocketAddress(address, port));
                    } catch (AddressRefusedException e) {
                        failure = e;
                    }
                }
            } catch (UnknownHostException e) {
                failure = e;
            }
            if (allowed.isEmpty()) {
                promise.failed(failure);
            } else {
                promise.succeeded(allowed);
            }
        });
    }
}
