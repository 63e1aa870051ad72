package org.blindstrand.node.comparisons;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.storage.Columns;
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
    private final Changes changes;
    private final Units units;
    private final Partners partners;

    GrantUses(JdbcClient db, Changes changes, Units units, Partners partners) {
        this.db = db;
        this.changes = changes;
        this.units = units;
        this.partners = partners;
    }

    public void addProposed(NewComparison comparison) {
        insert(comparison, ComparisonState.INVITED, null);
        changes.announce(comparison.id());
    }

    public void addDeclined(NewComparison comparison, Lab proposer) {
        insert(comparison, ComparisonState.DECLINED, proposer);
        changes.announce(comparison.id());
    }

    /** Throws a {@link Problem} if this node has accepted the invitation before. */
    public void addAccepted(NewComparison comparison, Facts facts, Plan plan) {
        insert(comparison, ComparisonState.RUNNING, facts.proposer());
        try {
            start(comparison.id(), comparison.grant(), facts.proposer(), facts, plan);
        } catch (DuplicateKeyException _) {
            throw Refusal.INVITATION_USED.problem();
        }
    }

    /** Returns false if the invitation is no longer open. */
    public boolean decline(UUID id, Lab responder) {
        return answer(id, ComparisonState.DECLINED, responder) && changes.announce(id);
    }

    /** Returns false if the invitation is no longer open. */
    public boolean accept(Grant grant, Facts facts, Plan plan) {
        boolean wasOpen = answer(facts.comparisonId(), ComparisonState.RUNNING, facts.responder());
        if (wasOpen) {
            start(facts.comparisonId(), grant, facts.responder(), facts, plan);
        }
        return wasOpen;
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
                Columns.toJson(PlanSummary.specOf(plan)),
                plan.minBytes(),
                Plan.PROTOCOL_VERSION,
                terms.isResumable(),
                grant.role() == Role.RESPONDER ? grant.invitation().key() : null,
                id);
        units.add(id, plan);
        // Guests are strangers, who must not be able to make a key known to this lab.
        if (!grant.owner().equals(Account.GUESTS)) {
            partners.remember(partner);
        }
    }

    private void insert(NewComparison comparison, ComparisonState state, @Nullable Lab partner) {
        Grant grant = comparison.grant();
        OwnRecords own = comparison.own();
        db.sql("""
                insert into comparisons (
                    id, grant_id, owner_id, role, state, terms, proposer_lengths, share_names, share_linked_names,
                    dataset_id, dataset_name, selection, record_names, findings, partner_name, partner_fingerprint,
                    label, agreement_id)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?::jsonb, ?, ?::jsonb, ?, ?, ?, ?)""")
                .params(comparison.id(), grant.id(), grant.owner(), Coded.of(grant.role()), state.code())
                .params(grant.canonicalTerms(), Pairing.array(grant.proposerLengths()))
                .params(comparison.names() == NameSharing.ALL, comparison.names() == NameSharing.LINKED)
                .param(own == null ? null : own.datasetId())
                .param(own == null ? null : own.datasetName())
                .param(own == null ? null : Columns.toJson(own.selection()))
                .param(own == null ? new String[0] : own.names().toArray(String[]::new))
                .param(Columns.toJson(own == null ? List.of() : own.findings()))
                .param(partner == null ? null : partner.name())
                .param(partner == null ? null : partner.fingerprint())
                .param(comparison.label())
                .param(comparison.agreement())
                .update();
    }
}
