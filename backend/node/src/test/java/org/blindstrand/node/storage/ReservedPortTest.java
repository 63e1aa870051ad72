package org.blindstrand.node.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReservedPortTest {
    private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

    /** Without the reservation, Linux would hand out about 30 of these ports again. */
    @Test
    void theSystemGivesItToNobodyElseEvenAfterItsServerHasStopped() throws IOException {
        Map<Integer, ReservedPort> reserved = new HashMap<>();
        try {
            for (int i = 0; i < 100; i++) {
                var port = new ReservedPort();
                reserved.put(port.number(), port);
                new ServerSocket(port.number(), 1, LOOPBACK).close();
            }
            for (int i = 0; i < 2000; i++) {
                try (var other = new ServerSocket(0, 1, LOOPBACK)) {
                    assertThat(reserved).doesNotContainKey(other.getLocalPort());
                }
            }
        } finally {
            for (ReservedPort port : reserved.values()) {
                port.close();
            }
        }
    }
}
