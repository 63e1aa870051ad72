package org.blindstrand.node.networks;

import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.agreements.NetworkAgreements;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Only the querier of a pair's agreement can begin comparisons. So when the holder syncs, it asks, and then asks again until the end. */
@Component
record AskedQueries(
        JdbcClient db,
        ThisLab lab,
        LabNetworks networks,
        NetworkAgreements agreements,
        TransactionTemplate transaction,
        Clock clock) {
    /** So one member cannot fill this node's list of queries. */
    private static final int MOST_IN_AN_HOUR = 120;

    /** Which of this lab's records or limits made a query fail is not the holder's business. */
    Reply answer(Pairs.Consented asking, UUID nonce) throws RefusedException {
        if (asking.pair().isHeldBy(lab.fingerprint())) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        NetworkAgreements.Outcome outcome = agreements.outcomeOf(transaction.execute(_ -> queryFor(asking, nonce)));
        return switch (Objects.requireNonNullElse(outcome.errorCode(), "")) {
            case "peer-unreachable", "wrong-fingerprint", "address-refused" ->
                throw new RefusedException(
                        outcome.hasEnded() ? Refusal.PARTNER_CANNOT_RUN : Refusal.MEMBER_CANNOT_CALL);
            case String _ when !outcome.hasEnded() -> new Reply.Queued();
            case "" -> new Reply.Ok();
            case "agreement-paused", "account-disabled" -> throw new RefusedException(Refusal.AGREEMENT_PAUSED);
            case "agreement-expired" -> throw new RefusedException(Refusal.AGREEMENT_EXPIRED);
            case "terms-changed" -> throw new RefusedException(Refusal.TERMS_CHANGED);
            default -> throw new RefusedException(Refusal.PARTNER_CANNOT_RUN);
        };
    }

    boolean has(UUID query) {
        return db.sql("select exists (select from asked_queries where query_id = ?)")
                .param(query)
                .query(Boolean.class)
                .single();
    }

    private UUID queryFor(Pairs.Consented asking, UUID nonce) {
        networks.lock(asking.network().id());
        UUID agreement = asking.pair().id();
        return db.sql("select query_id from asked_queries where agreement_id = ? and nonce = ?")
                .params(agreement, nonce)
                .query(UUID.class)
                .optional()
                .orElseGet(() -> begin(asking, nonce));
    }

    private UUID begin(Pairs.Consented asking, UUID nonce) {
        UUID agreement = asking.pair().id();
        OffsetDateTime now = OffsetDateTime.now(clock);
        db.sql("delete from asked_queries where agreement_id = ? and asked_at < ?")
                .params(agreement, now.minusDays(7))
                .update();
        int recent = db.sql("select count(*) from asked_queries where agreement_id = ? and asked_at > ?")
                .params(agreement, now.minusHours(1))
                .query(Integer.class)
                .single();
        if (recent >= MOST_IN_AN_HOUR) {
            throw new Problem(ErrorCode.NODE_BUSY, "The member has asked for too many queries.");
        }
        UUID query = agreements.queryChecked(
                asking.membership().sideIn(asking.network()),
                asking.other().entry().lab());
        db.sql("insert into asked_queries values (?, ?, ?, ?)")
                .params(agreement, nonce, query, now)
                .update();
        return query;
    }
}
