package org.blindstrand.node.link;

import java.util.Comparator;
import java.util.List;
import org.blindstrand.engine.Suite;

/**
 * Suites as TLS application protocols (ALPN, RFC 7301). The handshake's signatures cover the offer and the choice, so nobody
 * on the path can lower it. Release 1 neither offers nor chooses, and that stands for suite 1.
 */
final class SuiteNames {
    static final List<Suite> ALL = List.of(Suite.values());

    private SuiteNames() {}

    /** The newest first, since the answering side takes the first of its own that was offered. */
    static String[] of(List<Suite> suites) {
        return suites.stream()
                .sorted(Comparator.reverseOrder())
                .map(SuiteNames::of)
                .toArray(String[]::new);
    }

    static Suite chosen(String protocol) {
        return ALL.stream()
                .filter(suite -> of(suite).equals(protocol))
                .findFirst()
                .orElse(Suite.V1);
    }

    private static String of(Suite suite) {
        return "blindstrand/" + suite.number();
    }
}
