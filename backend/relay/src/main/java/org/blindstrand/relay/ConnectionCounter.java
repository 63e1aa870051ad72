package org.blindstrand.relay;

import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** Counts the incoming connections, in all and by where they come from. */
public final class ConnectionCounter {
    private static final int IPV6_NETWORK_BYTES = 8;

    private final int most;
    private final int mostPerSource;
    private final Map<String, Integer> takenBySource = new HashMap<>();
    private int taken;

    public ConnectionCounter(int most, int mostPerSource) {
        this.most = most;
        this.mostPerSource = mostPerSource;
    }

    /** An IPv4 address, or an IPv6 network, since one host may use any address in its /64. */
    public static String source(SocketAddress remote) {
        if (remote instanceof InetSocketAddress inet) {
            if (inet.isUnresolved()) {
                return inet.getHostString(); // As a proxy reported it.
            }
            byte[] address = inet.getAddress().getAddress();
            return HexFormat.of().formatHex(address, 0, Math.min(address.length, IPV6_NETWORK_BYTES));
        }
        return "";
    }

    public synchronized boolean hasRoom(String source) {
        return taken < most && takenBySource.getOrDefault(source, 0) < mostPerSource;
    }

    public synchronized boolean tryTake(String source) {
        if (!hasRoom(source)) {
            return false;
        }
        taken++;
        takenBySource.merge(source, 1, Integer::sum);
        return true;
    }

    public synchronized void release(String source) {
        taken--;
        takenBySource.computeIfPresent(source, (_, count) -> count == 1 ? null : count - 1);
    }
}
