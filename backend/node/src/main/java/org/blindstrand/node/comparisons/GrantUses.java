package org.blindstrand.node.comparisons;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Stores each use of a grant: a new comparison, and the one answer that an invitation gets.
 * Call these in the transaction that stores the rest. Of two racing answers exactly one counts, on whichever replicas.
 */
@Component
@Transactional(propagation = Propagation.MANDATORY)
public class GrantUses {
    private final JdbcClient db;
    private final Vault vault;
    private final Changes changes;
    private final Units units;
    private final Partners partners;
    private final Grants grants;

    GrantUses(JdbcClient db, Vault vault, Changes changes, Units units, Partners partners, Grants grants) {
        this.grants = grants;
        this.db = db;
        this.vault = vault;
        this.changes = changes;
        this.units = units;
        this.partners = partners;
    }

    public void addInvited(NewComparison comparison) {
        insert(
                comparison,
                ComparisonState.INVITED,
                comparison.grant().collection().lengths(),
                null);
        changes.announce(comparison.id());
    }

    /** Stores this node's copy of the grant too. */
    @Transactional
    public void addDeclined(Grant grant, Lab proposer) {
        grants.add(grant);
        insert(
                NewComparison.withoutRecords(grant),
                ComparisonState.DECLINED,
                grant.collection().lengths(),
                proposer);
        changes.announce(grant.id());
    }

    /** Throws a {@link Problem} if this node has accepted the invitation, or the query, before. */
    public void addAccepted(NewComparison comparison, Facts facts, Plan plan) {
        Lab partner = comparison.grant().role() == Role.PROPOSER ? facts.responder() : facts.proposer();
        try {
            insert(comparison, ComparisonState.RUNNING, facts.proposerLengths(), partner);
            start(comparison.id(), comparison.grant(), partner, facts, plan);
        } catch (DuplicateKeyException _) {
            throw Refusal.INVITATION_USED.problem();
        }
    }

    /** Returns false if the invitation is no longer open. */
    @Transactional
    public boolean decline(UUID id, Lab responder) {
        return answer(id, ComparisonState.DECLINED, responder) && changes.announce(id);
    }

    /** Throws a {@link Problem} if the invitation is no longer open. */
    public void accept(Grant grant, Facts facts, Plan plan) {
        if (!answer(grant.id(), ComparisonState.RUNNING, facts.responder())) {
            throw Refusal.INVITATION_USED.problem();
        }
        start(grant.id(), grant, facts.responder(), facts, plan);
    }

    @Transactional
    public boolean has(UUID id) {
        return db.sql("select exists (select from comparisons where id = ?)")
                .param(id)
                .query(Boolean.class)
                .single();
    }

    private boolean answer(UUID id, ComparisonState state, Lab responder) {
        return db.sql(
                                "update comparisons set state = ?, partner_name = ?, partner_fingerprint = ? where id = ? and state = 'invited'")
                        .params(state.code(), responder.name(), responder.fingerprint(), id)
                        .update()
                > 0;
    }

    private void start(UUID id, Grant grant, Lab partner, Facts facts, Plan plan) {
        Terms terms = grant.terms();
        // Whether the key is confirmed is looked up when the comparison is read.
        changes.write(
                """
                update comparisons
                set partner_standing = ?::jsonb - 'confirmed', responder_lengths = ?, facts = ?::jsonb, plan = ?::jsonb,
                    plan_spec = ?::jsonb, total_bytes = ?, suite = ?, resumable = ?, accepted_invitation = ?, heard_at = now()
                where id = ?""",
                Columns.toJson(partners.standing(partner)),
                Pairing.array(facts.responderLengths()),
                Columns.toJson(facts),
                Columns.toJson(PlanSummary.of(terms, plan)),
                Columns.toJson(plan.spec()),
                plan.minBytes(),
                Plan.PROTOCOL_VERSION,
                terms.isResumable(),
                grant.role() == Role.RESPONDER && grant.uses() == Grant.Uses.ONE
                        ? grant.invitation().key()
                        : null,
                id);
        units.add(id, plan);
        // Guests are strangers, who must not be able to make a key known to this lab.
        if (!grant.owner().equals(Account.GUESTS)) {
            partners.remember(partner);
        }
    }

    private void insert(
            NewComparison comparison, ComparisonState state, List<Integer> proposerLengths, @Nullable Lab partner) {
        Grant grant = comparison.grant();
        Optional<OwnRecords> own = comparison.own();
        var notes = new Notes(comparison.label(), own.map(OwnRecords::findings).orElse(List.of()));
        db.sql("""
                insert into comparisons (
                    id, grant_id, owner_id, role, state, terms, proposer_lengths, share_names, share_linked_names,
                    dataset_id, selection, sealed_notes, quoted_records, partner_name, partner_fingerprint)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb, ?, ?, ?, ?)""")
                .params(comparison.id(), grant.id(), grant.owner(), Coded.of(grant.role()), state.code())
                .params(grant.canonicalTerms(), Pairing.array(proposerLengths))
                .params(comparison.names() == NameSharing.ALL, comparison.names() == NameSharing.LINKED)
                .param(own.map(OwnRecords::datasetId).orElse(null))
                .param(own.map(OwnRecords::selection).map(Columns::toJson).orElse(null))
                .param(Sealed.NOTES.seal(vault, comparison.id(), notes))
                .param(notes.quotedRecords())
                .param(partner == null ? null : partner.name())
                .param(partner == null ? null : partner.fingerprint())
                .update();
    }
}
