package org.blindstrand.node.access;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Arrays;

/** Where a request came from, for limits and the audit log. */
public final class ClientAddress {
    private ClientAddress() {}

    /** An IPv6 address counts as its /64 network, since one host can use all of that. */
    public static String of(HttpServletRequest request) {
        try {
            InetAddress address = InetAddress.ofLiteral(request.getRemoteAddr());
            if (address instanceof Inet6Address) {
                byte[] network = address.getAddress();
                Arrays.fill(network, 8, 16, (byte) 0);
                return InetAddress.getByAddress(network).getHostAddress() + "/64";
            }
            return address.getHostAddress();
        } catch (IllegalArgumentException | IOException e) {
            return "an unknown address"; // A proxy's header can hold any text.
        }
    }
}
