package org.blindstrand.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;

/**
 * What a relay and the nodes agree on. A node waits at {@link #LISTEN} with a secret, whose hash names its mailbox.
 * Another dials that mailbox as it would a node. The relay rings, with a call's number and its source, and joins the
 * caller to whoever then dials that number.
 */
public final class RelayRoutes {
    public static final String PEER = "/peer/v1";
    public static final String LISTEN = "/relay/v1/listen";
    public static final String CALLS = "/relay/v1/calls/";
    public static final String MAILBOXES = "/relay/v1/nodes/";
    public static final String SECRET_HEADER = "Blindstrand-Mailbox-Secret";
    public static final String TOKEN_HEADER = "Blindstrand-Relay-Token";

    /** The relay sends an empty text to a waiting node, at once and then this often. The node echoes it. */
    static final Duration HEARTBEAT = Duration.ofSeconds(10);

    /** After this long without one, either end takes the socket for dead. */
    public static final Duration SILENCE = HEARTBEAT.multipliedBy(3);

    private static final int MAILBOX_BYTES = 16;

    private RelayRoutes() {}

    public static String mailbox(String secret) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8));
            return HexFormat.of().formatHex(hash, 0, MAILBOX_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
