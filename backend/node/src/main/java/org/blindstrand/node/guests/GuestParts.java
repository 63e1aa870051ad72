package org.blindstrand.node.guests;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.messages.Refusal;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The further rows of comparisons with guests. The database itself deletes the shares when a comparison ends. */
@Component
public record GuestParts(JdbcClient db, EnvelopeKey key, GuestLimits limits) {

    /** For a lab that invites a guest. */
    public void addTicket(UUID id, GuestUrl url) {
        db.sql("insert into guest_parts (comparison_id, ticket_hash) values (?, ?)")
                .params(id, url.ticketHash())
                .update();
    }

    /** For a guest that this node acts for. A proposer keeps the other node's envelope until that node calls. */
    public void addGuest(UUID id, Role role, GuestShare share) {
        limits.requireQuota(share.guest());
        int added = db.sql(
                        "insert into guest_parts (comparison_id, ticket_hash, key_hash, address, briefing, onward_envelope) values (?, ?, ?, ?, ?, ?) on conflict do nothing")
                .params(
                        id,
                        share.envelope().ticketHash(),
                        share.guest().keyHash(),
                        share.guest().address())
                .param(share.briefing().text())
                .param(role == Role.PROPOSER ? share.forOtherNode() : null)
                .update();
        if (added == 0) {
            throw Refusal.INVITATION_USED.problem();
        }
        keep(id, role, share.envelope());
    }

    public void keep(UUID id, Role guest, Envelope envelope) {
        db.sql("update guest_parts set " + column(guest) + " = ? where comparison_id = ? and ended_at is null")
                .params(envelope.ciphertext(), id)
                .update();
    }

    /** Empty once the comparison has ended. */
    public Optional<byte[]> share(UUID id, Role guest) {
        return text(id, column(guest)).flatMap(text -> Envelope.open(key, text)).map(Envelope::share);
    }

    public Optional<String> onwardEnvelope(UUID id) {
        return text(id, "onward_envelope");
    }

    public Optional<String> briefing(UUID id) {
        return text(id, "briefing");
    }

    public byte[] ticketHash(UUID id) {
        return db.sql("select ticket_hash from guest_parts where comparison_id = ?")
                .param(id)
                .query((row, _) -> row.getBytes(1))
                .single();
    }

    public Optional<UUID> comparisonOf(Guest guest) {
        return db.sql("select comparison_id from guest_parts where key_hash = ?")
                .param(guest.keyHash())
                .query((row, _) -> row.getObject(1, UUID.class))
                .optional();
    }

    boolean keepsAnyRun() {
        return db.sql("select exists (select from guest_parts where key_hash is not null)")
                .query(Boolean.class)
                .single();
    }

    private Optional<String> text(UUID id, String column) {
        return db.sql("select " + column + " from guest_parts where comparison_id = ?")
                .param(id)
                .query(String.class)
                .optional();
    }

    private static String column(Role guest) {
        return guest == Role.PROPOSER ? "proposer_envelope" : "responder_envelope";
    }
}
