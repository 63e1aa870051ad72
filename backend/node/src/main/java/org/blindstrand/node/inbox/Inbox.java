package org.blindstrand.node.inbox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.grants.InvitationAnswered;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Problem;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The invitations that confirmed partners have delivered. One is for the whole lab, so every account that has met its sender sees it. */
@Component
public record Inbox(
        JdbcClient db,
        Vault vault,
        Partners partners,
        Audit audit,
        ApplicationEventPublisher events,
        TransactionTemplate transaction,
        Clock clock) {
    private static final int MOST_FROM_ONE = 100;

    public record Item(
            UUID id,
            Lab sender,
            boolean isAgreement,
            String invitation,
            OffsetDateTime receivedAt,
            OffsetDateTime expiresAt) {
        @Override
        public String toString() {
            return "Item[" + id + "]";
        }
    }

    /** Published in the transaction that stores an invitation. */
    public record Received(UUID id) {}

    /** A stranger gets the same answer as a partner whose inbox is full. */
    public void receive(Request.Deliver delivery, PeerConnection connection) throws IOException {
        String sender = connection.peer().hex();
        Invitation invitation = Invitation.parse(delivery.invitation());
        if (partners.confirmed(sender).isEmpty()
                || !invitation.proposer().equals(connection.peer())
                || !transaction.execute(_ -> add(sender, invitation, delivery.agreement()))) {
            throw new RefusedException(Refusal.DELIVERY_REFUSED);
        }
        Wire.write(connection, new Reply.Ok());
    }

    /** Newest first. What came from a key that has since been distrusted is not shown. */
    public List<Item> of(Account account) {
        return db
                .sql("select * from inbox where fingerprint = any (?) and expires_at > ? order by received_at desc")
                .param(partners.keysShownTo(account).toArray(String[]::new))
                .param(OffsetDateTime.now(clock))
                .query((row, _) -> read(row))
                .list()
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    void dismiss(Account account, UUID id) {
        if (of(account).stream().noneMatch(item -> item.id().equals(id))) {
            throw Problem.notFound("invitation in the inbox");
        }
        db.sql("delete from inbox where id = ?").param(id).update();
        audit.record(account.name(), "invitation.dismissed", id, null);
    }

    @EventListener
    void remove(InvitationAnswered answered) {
        db.sql("delete from inbox where fingerprint = ? and invitation_id = ?")
                .params(
                        answered.invitation().proposer().hex(),
                        answered.invitation().comparisonId())
                .update();
    }

    /** A repeat changes nothing. */
    private boolean add(String sender, Invitation invitation, boolean isAgreement) {
        db.sql("delete from inbox where expires_at <= ?")
                .param(OffsetDateTime.now(clock))
                .update();
        if (db.sql("select count(*) from inbox where fingerprint = ?")
                        .param(sender)
                        .query(Integer.class)
                        .single()
                >= MOST_FROM_ONE) {
            return false;
        }
        UUID id = UUID.randomUUID();
        // The sender chooses the expiry, and PostgreSQL cannot store every instant.
        long expiry = Math.clamp(
                invitation.expiresAt().toEpochMilli(),
                0,
                clock.instant().plus(Duration.ofDays(3660)).toEpochMilli());
        if (db.sql(
                                "insert into inbox (id, fingerprint, invitation_id, is_agreement, sealed_invitation, expires_at) values (?, ?, ?, ?, ?, ?) on conflict do nothing")
                        .params(id, sender, invitation.comparisonId(), isAgreement)
                        .param(vault.seal(id, invitation.reveal().getBytes(US_ASCII)))
                        .param(Instant.ofEpochMilli(expiry).atOffset(ZoneOffset.UTC))
                        .update()
                > 0) {
            audit.record(null, "invitation.delivered", id, "partner " + sender);
            events.publishEvent(new Received(id));
        }
        return true;
    }

    private Optional<Item> read(ResultSet row) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        Lab sender = partners.confirmed(row.getString("fingerprint")).orElse(null);
        return sender == null
                ? Optional.empty()
                : Optional.of(new Item(
                        id,
                        sender,
                        row.getBoolean("is_agreement"),
                        new String(vault.open(id, row.getBytes("sealed_invitation")), US_ASCII),
                        row.getObject("received_at", OffsetDateTime.class),
                        row.getObject("expires_at", OffsetDateTime.class)));
    }
}
