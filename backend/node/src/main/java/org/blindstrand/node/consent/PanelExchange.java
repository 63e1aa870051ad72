package org.blindstrand.node.consent;

import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.panels.Panels;
import org.blindstrand.node.runs.ProposerClient;
import org.springframework.stereotype.Component;

/** Brings the panels that some terms name from the proposer's node to the responder's. */
@Component
public record PanelExchange(Panels panels, ProposerClient calls) {
    /** The proposer's side. Whoever holds the invitation may have the panels that it names, and no other. */
    public void send(UUID owner, Terms terms, String id, PeerConnection connection) throws IOException {
        if (!Panels.namedBy(terms).contains(id) || !panels.has(owner, id)) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        Panels.Content content = panels.content(owner, id);
        Wire.write(connection, new Reply.PanelFollows(content.bytes().length));
        Wire.writeBytes(connection, content.bytes());
    }

    /**
     * The responder's side. It asks only for what the account lacks, which tells the proposer no more than that this lab has met a public
     * panel before.
     */
    public void fetch(UUID owner, CheckedOffer offer) throws IOException {
        for (String id : Panels.namedBy(offer.terms())) {
            if (!panels.has(owner, id)) {
                Panel.Kind kind = offer.terms().mask().equals(Optional.of(id))
                        ? Panel.Kind.MASK
                        : Layout.kindFor(offer.terms().input());
                Panels.Content content = calls.talk(offer.invitation(), connection -> {
                    var reply = Wire.ask(
                            connection,
                            Request.of(offer.invitation(), new Request.FetchPanel(id)),
                            Reply.PanelFollows.class);
                    return new Panels.Content(kind, Wire.readBytes(connection, reply.bytes()));
                });
                panels.add(owner, "From " + offer.proposer().name(), checked(content, id));
            }
        }
    }

    private static Panel checked(Panels.Content content, String id) throws IOException {
        try {
            Panel panel = content.read();
            if (!panel.id().equals(id)) {
                throw new RefusedException(Refusal.TERMS_CHANGED);
            }
            return panel;
        } catch (FormatException _) {
            throw new RefusedException(Refusal.TERMS_CHANGED);
        }
    }
}
