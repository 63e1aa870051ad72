package org.blindstrand.node.consent;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Bitmap;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.panels.Panels;
import org.blindstrand.node.runs.NetworkProbe;
import org.springframework.stereotype.Component;

/** What a proposer shows a caller before any use of a grant: the offer, its panels, and the speed of the network. */
@Component
public record Offering(ThisLab lab, EnvelopeKey key, Planner planner, Panels panels, NetworkProbe probe) {
    Reply ofInvitation(Grant grant) {
        return new Reply.Offered(
                new Offer(lab.name(), grant.canonicalTerms(), grant.collection().lengths()),
                grant.terms().isGuest(Role.RESPONDER) ? key.card(lab.name()) : null,
                planner.capabilities());
    }

    public Reply ofAgreement(
            Grant grant, List<Integer> lengths, int places, BitSet withdrawn, long spentBits, boolean isPaused) {
        return new Reply.AgreementStatus(
                new Offer(lab.name(), grant.canonicalTerms(), lengths),
                places,
                Bitmap.of(withdrawn),
                grant.limits().bits(),
                spentBits,
                grant.limits().recordsPerWeek(),
                grant.expiresAt().toEpochMilli(),
                isPaused,
                planner.capabilities());
    }

    /** The caller may have the panels that the terms name, and no other. */
    public void sendPanel(Grant grant, String id, PeerConnection connection) throws IOException {
        sendPanel(grant.owner(), grant.terms(), id, connection);
    }

    public void sendPanel(UUID owner, Terms terms, String id, PeerConnection connection) throws IOException {
        if (!Panels.namedBy(terms).contains(id) || !panels.has(owner, id)) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        byte[] content = panels.content(owner, id).bytes();
        Wire.write(connection, new Reply.PanelFollows(content.length));
        Wire.writeBytes(connection, content);
    }

    public void answerProbe(Grant grant, PeerConnection connection) throws IOException {
        probe.answer(grant.id(), connection);
    }
}
