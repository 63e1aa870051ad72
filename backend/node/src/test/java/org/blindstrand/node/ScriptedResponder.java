package org.blindstrand.node;

import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.util.List;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import tools.jackson.databind.JsonNode;

/** A responder with Beta's key, whose every step is the test's. */
final class ScriptedResponder {
    private final Invitation invitation;

    /** Accepts with one record of that length. */
    ScriptedResponder(JsonNode proposed, int length) throws IOException {
        invitation = Invitation.parse(TestNode.invitation(proposed));
        try (PeerConnection connection = dial()) {
            var accept = Acceptances.of(proposed, List.of(length));
            Wire.ask(connection, Request.of(invitation, accept), Reply.Ok.class);
        }
    }

    /** The connection on which the proposer's engine now waits. */
    PeerConnection start() throws IOException {
        return ask(new Request.Compute(0));
    }

    /** The connection on which the proposer now waits for a signature. */
    PeerConnection conclude() throws IOException {
        return ask(new Request.Conclude());
    }

    private PeerConnection ask(Request.Action action) throws IOException {
        PeerConnection connection = dial();
        try {
            Wire.ask(connection, Request.of(invitation, action), Reply.Ok.class);
            return connection;
        } catch (IOException e) {
            connection.close();
            throw e;
        }
    }

    private PeerConnection dial() throws IOException {
        return BETA.bean(PeerDialer.class).dial(invitation.address(), invitation.proposer());
    }
}
