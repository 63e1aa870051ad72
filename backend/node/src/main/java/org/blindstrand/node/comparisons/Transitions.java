package org.blindstrand.node.comparisons;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.ReceiptSignatureDto;
import org.blindstrand.node.disclosures.Disclosures;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Every change to a comparison. Each names the state it starts from, so of two racing changes exactly one happens, on
 * whichever replicas, and an ended comparison stays as it is. Methods that return a boolean say whether theirs did.
 */
@Component
public class Transitions {
    private static final String OPEN = " where id = ? and state = 'invited' and expires_at > ?";
    private static final String RUNNING = " where id = ? and state = 'running'";
    private static final String AGREED_COLUMNS =
            "partner_name, partner_fingerprint, partner_standing, responder_lengths, plan, total_bytes, facts, suite, heard_at";
    private static final String AGREED_PLACES = "?, ?, ?::jsonb, ?, ?::jsonb, ?, ?::jsonb, ?, now()";
    private static final int MAX_PLANNINGS = 20;

    private final JdbcClient db;
    private final Changes changes;
    private final Vault vault;
    private final Disclosures disclosures;
    private final Partners partners;

    Transitions(JdbcClient db, Changes changes, Vault vault, Disclosures disclosures, Partners partners) {
        this.db = db;
        this.changes = changes;
        this.vault = vault;
        this.disclosures = disclosures;
        this.partners = partners;
    }

    public void recordProposal(Comparison comparison, @Nullable Fingerprint invited) {
        insert(
                comparison,
                ComparisonStateDto.INVITED,
                "invited_fingerprint",
                "?",
                Arrays.asList(invited == null ? null : invited.toString()));
    }

    public void recordOwnDecline(Comparison comparison, LabDto proposer) {
        insert(
                comparison,
                ComparisonStateDto.DECLINED,
                "partner_name, partner_fingerprint",
                "?, ?",
                List.of(proposer.getName(), proposer.getFingerprint()));
    }

    /** Refuses a distrusted proposer, also for a guest. The action joins the transaction, so that no run is stored without its tasks. */
    public void recordOwnAcceptance(Comparison comparison, Facts facts, Pairing pairing, Runnable enqueue) {
        partners.requireTrusted(facts.proposer().getFingerprint());
        changes.atomically(() -> {
            insert(
                    comparison,
                    ComparisonStateDto.RUNNING,
                    AGREED_COLUMNS,
                    AGREED_PLACES,
                    acceptedValues(facts.proposer(), facts, pairing));
            remember(comparison.owner(), facts.proposer());
            addUnits(comparison.id(), pairing);
            enqueue.run();
            return true;
        });
    }

    /** A refused acceptance leaves the invitation open, so its holder could otherwise keep this node planning. */
    public boolean allowPlanning(UUID id) {
        return db.sql("update comparisons set plannings = plannings + 1 where id = ? and plannings < ?")
                        .params(id, MAX_PLANNINGS)
                        .update()
                > 0;
    }

    /** Throws a {@code Problem}, and leaves the invitation open, if the dataset's disclosure limit forbids the run. */
    public boolean accept(UUID owner, @Nullable Exposure exposure, Facts facts, Pairing pairing) {
        UUID id = facts.comparisonId();
        return changes.atomically(() -> {
            List<@Nullable Object> values = new ArrayList<>(acceptedValues(facts.responder(), facts, pairing));
            Collections.addAll(values, id, now());
            boolean accepted = changes.write(
                    "update comparisons set state = 'running', (" + AGREED_COLUMNS + ") = (" + AGREED_PLACES + ")"
                            + OPEN,
                    values.toArray());
            if (accepted && exposure != null) {
                disclosures.charge(owner, id, facts.responder(), exposure);
            }
            if (accepted) {
                remember(owner, facts.responder());
                addUnits(id, pairing);
            }
            return accepted;
        });
    }

    public boolean decline(UUID id, LabDto responder) {
        return changes.write(
                "update comparisons set state = 'declined', partner_name = ?, partner_fingerprint = ?" + OPEN,
                responder.getName(),
                responder.getFingerprint(),
                id,
                now());
    }

    /** Tells an open invitation's owner something, once. */
    public void addNotice(UUID id, String notice) {
        changes.write(
                "update comparisons set notices = notices || ?::text" + OPEN + " and ? <> all (notices)",
                notice,
                id,
                now(),
                notice);
    }

    public void expireOverdue() {
        changes.write("update comparisons set state = 'expired' where state = 'invited' and expires_at <= ?", now());
    }

    /** Must commit before the first gate. From then on the disclosure stands, however the run ends. */
    public void begin(UUID id) {
        changes.write(
                "update comparisons set began_at = clock_timestamp(), stage = 'connecting'" + RUNNING
                        + " and began_at is null",
                id);
    }

    public void heardFromPartner(UUID id) {
        db.sql("update comparisons set heard_at = now()" + RUNNING).param(id).update();
    }

    /** Adds up the units' progress. */
    public void advance(UUID id) {
        changes.write(
                "update comparisons set stage = 'computing', heard_at = now(), (bytes, total_bytes) ="
                        + " (select coalesce(sum(bytes), 0), coalesce(sum(total_bytes), 0) from units where comparison_id = id)"
                        + RUNNING + " and stage <> 'signing'",
                id);
    }

    public void startSigning(UUID id) {
        changes.write("update comparisons set stage = 'signing'" + RUNNING, id);
    }

    /** Of two that race, the first stays. */
    public void keepSignature(UUID id, ReceiptSignatureDto own) {
        db.sql("update comparisons set signature = ?::jsonb where id = ? and signature is null")
                .param(json(own))
                .param(id)
                .update();
    }

    /** A comparison that succeeded without a receipt may still get one. */
    public boolean succeed(UUID id, Success success) {
        return changes.atomically(() -> changes.write(
                        "update comparisons set state = 'succeeded', result = ?::jsonb, stats = ?::jsonb, receipt = ?::jsonb,"
                                + " partner_record_names = ?, masked_result = ?, bytes = ?, total_bytes = ?"
                                + " where id = ? and (state = 'running' or state = 'succeeded' and receipt is null)",
                        json(success.result()),
                        json(success.stats()),
                        json(success.receipt()),
                        success.partnerRecordNames().toArray(String[]::new),
                        success.maskedResult(),
                        success.stats().getBytes(),
                        success.stats().getBytes(),
                        id)
                && removeUnits(id));
    }

    public boolean end(UUID id, Ending ending) {
        return changes.atomically(() -> {
            boolean ended = changes.write(
                    "update comparisons set state = ?, error_code = ?, error_detail = ? where id = ? and state in ('invited', 'running')",
                    ending.state().getValue(),
                    ending.code(),
                    ending.detail(),
                    id);
            if (ended
                    && db.sql("select began_at is null from comparisons where id = ?")
                            .param(id)
                            .query(Boolean.class)
                            .single()) {
                disclosures.refund(id);
            }
            return ended && removeUnits(id);
        });
    }

    /** Guests are strangers, who must not be able to make a key known to this lab. */
    private void remember(UUID owner, LabDto partner) {
        if (!owner.equals(Account.GUESTS)) {
            partners.remember(partner);
        }
    }

    private void addUnits(UUID id, Pairing pairing) {
        db.sql(
                        "insert into units (comparison_id, number, total_bytes) select ?, n - 1, bytes from unnest(?) with ordinality u(bytes, n)")
                .param(id)
                .param(pairing.plan().units().stream().mapToLong(Unit::minBytes).toArray())
                .update();
    }

    /** Every replica then stops its runs of them, as their next write fails. */
    private boolean removeUnits(UUID id) {
        db.sql("delete from units where comparison_id = ?").param(id).update();
        return true;
    }

    private List<@Nullable Object> acceptedValues(LabDto partner, Facts facts, Pairing pairing) {
        return Arrays.asList(
                partner.getName(),
                partner.getFingerprint(),
                // Whether the key is confirmed is looked up when the comparison is read.
                json(partners.standing(partner).confirmed(null)),
                Pairing.array(pairing.responderLengths()),
                json(pairing.describe()),
                pairing.plan().minBytes(),
                json(facts),
                pairing.plan().suite().number());
    }

    private void insert(
            Comparison comparison,
            ComparisonStateDto state,
            String columns,
            String places,
            List<? extends @Nullable Object> more) {
        OwnRecords own = comparison.own();
        List<@Nullable Object> values = new ArrayList<>();
        values.add(comparison.id());
        values.add(comparison.owner());
        values.add(comparison.role().name().toLowerCase(Locale.ROOT));
        values.add(state.getValue());
        values.add(comparison.terms().canonical());
        values.add(own == null ? null : own.datasetId());
        values.add(own == null ? null : own.datasetName());
        values.add(own == null ? null : json(own.selection()));
        values.add(own == null ? new String[0] : own.names().toArray(String[]::new));
        values.add(own == null ? new String[0] : own.notices().toArray(String[]::new));
        values.add(comparison.shareNames());
        values.add(Pairing.array(comparison.proposerLengths()));
        values.add(vault.seal(comparison.id(), comparison.invitation().reveal().getBytes(US_ASCII)));
        values.add(comparison.invitation().expiresAt().atOffset(ZoneOffset.UTC));
        values.addAll(more);
        changes.write(
                "insert into comparisons (id, owner_id, role, state, terms, dataset_id, dataset_name, selection,"
                        + " record_names, notices, share_names, proposer_lengths, sealed_invitation, expires_at, "
                        + columns
                        + ") values (?, ?, ?, ?, ?, ?, ?, ?::jsonb, ?, ?, ?, ?, ?, ?, " + places + ")",
                values.toArray());
    }

    private static @Nullable String json(@Nullable Object value) {
        return value == null ? null : Json.MAPPER.writeValueAsString(value);
    }

    private static OffsetDateTime now() {
        return OffsetDateTime.now(ZoneOffset.UTC);
    }
}
