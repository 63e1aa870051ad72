package org.blindstrand.node.guests;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What comparisons with guests have besides. The database itself deletes the shares when a comparison ends. */
@Component
public class GuestParts {
    private final JdbcClient db;
    private final Vault vault;
    private final EnvelopeKey key;

    GuestParts(JdbcClient db, Vault vault, EnvelopeKey key) {
        this.db = db;
        this.vault = vault;
        this.key = key;
    }

    /** For a lab that invites a guest. */
    public void addLink(UUID id, GuestLink link) {
        db.sql("insert into guest_parts (comparison_id, ticket_hash, sealed_link) values (?, ?, ?)")
                .params(id, link.ticketHash(), vault.seal(id, link.reveal().getBytes(US_ASCII)))
                .update();
    }

    /** For a guest that this node stands in for. */
    public void addGuest(UUID id, Guest guest, Briefing briefing, Envelope envelope, @Nullable String onward) {
        int added = db.sql(
                        "insert into guest_parts (comparison_id, ticket_hash, key_hash, address, briefing, onward_envelope) values (?, ?, ?, ?, ?, ?) on conflict do nothing")
                .params(id, envelope.ticketHash(), guest.keyHash(), guest.address(), briefing.text())
                .param(onward)
                .update();
        if (added == 0) {
            throw Refusal.INVITATION_USED.problem();
        }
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
