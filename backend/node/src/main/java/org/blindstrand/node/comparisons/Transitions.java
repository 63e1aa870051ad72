package org.blindstrand.node.comparisons;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.disclosures.RecordEntries;
import org.blindstrand.node.grants.DeletedGrants;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The changes to a stored comparison. Each names the state that it starts from, so of two racing changes exactly one happens,
 * on whichever replicas, and an ended comparison stays as it is. A method that returns a boolean says whether its change did.
 */
@Component
public record Transitions(
        JdbcClient db,
        Vault vault,
        StoredNotes notes,
        Changes changes,
        Units units,
        ResultPages pages,
        Comparisons comparisons,
        Grants grants,
        DeletedGrants deletedGrants,
        GivenToPartner given,
        RecordEntries entries,
        Ledger ledger) {

    private static final String RUNNING = " where id = ? and state = 'running'";

    /** Partners that are both there hear of each other every ten seconds. A longer silence says nothing of a run's pace. */
    private static final String HEARD =
            "heard_at = now(), busy_seconds = busy_seconds + case when began_at is null then 0"
                    + " else greatest(0, least(15, extract(epoch from now() - heard_at))) end";

    /** Tells an open invitation's owner something, once. */
    public void addFinding(UUID id, Finding finding) {
        changes.atomically(() -> notes.addToInvited(id, finding) && changes.announce(id));
    }

    public void expireInvitations(Instant now) {
        List<UUID> open = db.sql("select grant_id from comparisons where state = 'invited'")
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
        for (UUID grant : grants.expiredAt(now, open)) {
            changes.write("update comparisons set state = 'expired' where grant_id = ? and state = 'invited'", grant);
        }
    }

    /** Must commit before the first gate. From then on the disclosure stands, however the run ends. */
    public void begin(UUID id) {
        changes.write(
                "update comparisons set began_at = clock_timestamp(), stage = 'connecting'" + RUNNING
                        + " and began_at is null",
                id);
    }

    public void heardFromPartner(UUID id) {
        db.sql("update comparisons set " + HEARD + RUNNING).param(id).update();
        changes.write("update comparisons set waiting_since = null" + RUNNING + " and waiting_since is not null", id);
    }

    /** Marks the comparisons whose partner has been silent for so long. */
    public void startWaiting(Duration silence) {
        changes.write(
                "update comparisons set waiting_since = heard_at"
                        + " where state = 'running' and waiting_since is null and heard_at < now() - ? * interval '1 ms'",
                silence.toMillis());
    }

    /** The responder's comparisons whose proposer has been silent for so long. Only one replica gets each, once in that time. */
    public List<UUID> claimSilent(Duration time) {
        return db.sql("""
                update comparisons set called_at = now()
                where state = 'running' and role = 'responder' and greatest(heard_at, called_at) < now() - ? * interval '1 ms'
                returning id""")
                .param(time.toMillis())
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Adds up the units' progress. */
    public void advance(UUID id) {
        changes.write(
                "update comparisons set stage = 'computing', " + HEARD
                        + ", waiting_since = null, (bytes, total_bytes) ="
                        + " (select coalesce(sum(bytes), 0), coalesce(sum(total_bytes), 0) from units where comparison_id = id)"
                        + RUNNING + " and stage <> 'signing'",
                id);
    }

    public void startSigning(UUID id) {
        changes.write("update comparisons set stage = 'signing'" + RUNNING, id);
    }

    /** Of two that race, the first stays. */
    public void keepSignature(UUID id, Receipt.Signature own) {
        db.sql("update comparisons set sealed_signature = ? where id = ? and sealed_signature is null")
                .param(Sealed.SIGNATURE.seal(vault, id, own))
                .param(id)
                .update();
    }

    /**
     * A comparison that succeeded without a receipt may still get one.
     *
     * @param isPaged whether the result is in the {@link ResultPages}. The row then does not hold it.
     */
    public boolean succeed(UUID id, Success success, boolean isPaged) {
        Result result = success.result();
        Receipt receipt = success.receipt();
        return changes.atomically(() -> changes.write(
                        "update comparisons set state = 'succeeded', sealed_result = ?, sealed_paged_pairs = ?, stats = ?::jsonb,"
                                + " sealed_signatures = ?, sealed_partner_names = ?, sealed_masked_result = ?, bytes = ?, total_bytes = ?"
                                + " where id = ? and (state = 'running' or state = 'succeeded' and sealed_signatures is null)",
                        Sealed.RESULT.seal(vault, id, isPaged ? null : result),
                        Sealed.PAGED_PAIRS.seal(
                                vault,
                                id,
                                isPaged && result != null ? result.pairs().size() : null),
                        Columns.toJson(success.stats()),
                        Sealed.SIGNATURES.seal(vault, id, receipt == null ? null : receipt.signatures()),
                        Sealed.PARTNER_NAMES.seal(vault, id, success.partnerRecordNames()),
                        Sealed.MASKED_RESULT.seal(vault, id, success.maskedResult()),
                        success.stats().bytes(),
                        success.stats().bytes(),
                        id)
                && removeUnits(id));
    }

    public boolean end(UUID id, Ending ending) {
        return changes.atomically(() -> {
            boolean ended = changes.write(
                    "update comparisons set state = ?, error_code = ?, error_detail = ? where id = ? and state in ('invited', 'running')",
                    ending.state().code(),
                    ending.code(),
                    ending.detail(),
                    id);
            if (ended
                    && (ending == Ending.UPGRADED
                            || db.sql("select began_at is null from comparisons where id = ?")
                                    .param(id)
                                    .query(Boolean.class)
                                    .single())) {
                ledger.refund(id);
            }
            if (ended) {
                pages.remove(id);
            }
            return ended && removeUnits(id);
        });
    }

    public void dropMaskedResult(UUID id) {
        db.sql("update comparisons set sealed_masked_result = null where id = ?")
                .param(id)
                .update();
    }

    /** A grant for one use goes with its comparison. The partner may not have heard of the end yet, so its answer is kept. */
    void delete(UUID id) {
        changes.atomically(() -> {
            Optional<Grant> found = db.sql(
                            "select grant_id from comparisons where id = ? and state not in ('invited', 'running') for update")
                    .param(id)
                    .query(UUID.class)
                    .optional()
                    .flatMap(grants::find);
            found.ifPresent(grant -> delete(id, grant));
            return found.isPresent();
        });
    }

    private void delete(UUID id, Grant grant) {
        Cause cause = comparisons.ending(id).map(Ending::told).orElse(Cause.BROKEN);
        comparisons
                .findProposal(id)
                .ifPresent(proposal ->
                        deletedGrants.add(id, grant, proposal.partnerFingerprint(), proposal.whyClosed(), cause));
        given.of(id).ifPresent(stored -> entries.keep(id, stored.given()));
        changes.announceDeletion(id);
        db.sql("delete from comparisons where id = ?").param(id).update();
        if (grant.uses() == Grant.Uses.ONE) {
            grants.delete(grant.id());
        }
    }

    private boolean removeUnits(UUID id) {
        units.removeAll(id);
        return true;
    }
}
