package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonListDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.EventDto;
import org.blindstrand.node.api.FailureDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.PartnerStandingDto;
import org.blindstrand.node.api.PlanDto;
import org.blindstrand.node.api.ProgressDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.api.StatsDto;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.partners.Standing;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.FindingsView;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** A comparison as its owner sees it. Each reply comes from one snapshot, so a change meanwhile cannot spoil it. */
@Component
@Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
public class ComparisonView {
    // An array of more items than :most is left unread.
    private static final String ONE = """
            select id, grant_id, role, state, terms, created_at, sealed_notes, %s,
                   share_names, share_linked_names, partner_name, partner_fingerprint, partner_standing,
                   suite, plan, stage, bytes, total_bytes, waiting_since, stats, busy_seconds, plan ->> 'seconds' as planned_seconds,
                   agreement_id, error_code, error_detail, facts is not null as is_agreed,
                   sealed_signatures is not null as has_receipt, evidence is not null as has_evidence,
                   case when cardinality(case role when 'proposer' then responder_lengths else proposer_lengths end) <= :most
                        then sealed_partner_names end as sealed_partner_names,
                   case when cardinality(proposer_lengths) <= :most then proposer_lengths end as proposer_lengths,
                   case when cardinality(responder_lengths) <= :most then responder_lengths end as responder_lengths
            from comparisons where owner_id = :owner and id = :id
            """.formatted(OwnNames.COLUMNS);

    /** Longer arrays are left out of a list of comparisons. */
    private static final int MOST_RECORDS_IN_A_LIST = 10_000;

    private final JdbcClient db;
    private final Vault vault;
    private final OwnNames ownNames;
    private final DatasetNames datasetNames;
    private final HistorySearch history;
    private final Results results;
    private final Grants grants;
    private final Partners partners;

    ComparisonView(
            JdbcClient db,
            Vault vault,
            OwnNames ownNames,
            DatasetNames datasetNames,
            HistorySearch history,
            Results results,
            Grants grants,
            Partners partners) {
        this.results = results;
        this.db = db;
        this.vault = vault;
        this.ownNames = ownNames;
        this.datasetNames = datasetNames;
        this.history = history;
        this.grants = grants;
        this.partners = partners;
    }

    public ComparisonDto get(UUID owner, UUID id) {
        return get(owner, id, false, new HashMap<>());
    }

    private ComparisonDto get(UUID owner, UUID id, boolean inList, Map<UUID, Map<Integer, String>> names) {
        return db.sql(ONE)
                .param("owner", owner)
                .param("id", id)
                .param("most", inList ? MOST_RECORDS_IN_A_LIST : Integer.MAX_VALUE)
                .query((row, _) -> read(row, inList, names))
                .optional()
                .orElseThrow(() -> Problem.notFound("comparison"));
    }

    ComparisonListDto search(UUID owner, String text, @Nullable ComparisonStateDto state, Paging paging) {
        if (text.indexOf('\0') >= 0) {
            throw Problem.invalidRequest("`q` must not hold a NUL character.");
        }
        Map<UUID, Map<Integer, String>> names = new HashMap<>();
        List<ComparisonDto> found = history.find(owner, text, state == null ? "" : state.getValue(), paging).stream()
                .map(id -> get(owner, id, true, names))
                .toList();
        return new ComparisonListDto(paging.items(found))
                .next(paging.next(found, ComparisonDto::getCreatedAt, ComparisonDto::getId));
    }

    public static PlanDto describe(Terms terms, Plan plan) {
        return Json.convert(PlanSummary.of(terms, plan), PlanDto.class);
    }

    public static EventDto describe(ComparisonEvent event) {
        var progress = new ProgressDto(event.bytes(), event.totalBytes());
        if (event.state() == ComparisonState.RUNNING) {
            progress.stage(ProgressDto.StageEnum.fromValue(event.stage()))
                    .waitingSince(event.waitingSince())
                    .secondsLeft(event.secondsLeft());
        }
        return new EventDto(
                event.id(), ComparisonStateDto.fromValue(event.state().code()), progress);
    }

    private ComparisonDto read(ResultSet row, boolean inList, Map<UUID, Map<Integer, String>> names)
            throws SQLException {
        EventDto latest = describe(ComparisonEvent.of(row));
        Grant grant = grants.find(row.getObject("grant_id", UUID.class)).orElseThrow();
        boolean isOpen = latest.getState() == ComparisonStateDto.INVITED;
        String url = isOpen ? grants.guestUrl(grant.id()).orElse(null) : null;
        String key = row.getString("partner_fingerprint");
        Lab partner = key == null ? null : new Lab(row.getString("partner_name"), key);
        Standing then = Columns.json(row, "partner_standing", Standing.class);
        Standing standing = partner == null || then == null ? null : then.updatedBy(partners.standing(partner));
        String error = row.getString("error_code");
        Result result = results.withNoes(latest.getComparisonId()).orElse(null);
        UUID id = latest.getComparisonId();
        Notes notes = Sealed.NOTES.open(vault, id, row).orElse(Notes.NONE);
        List<Finding> findings = notes.findings();
        boolean hasTooManyNames = inList && row.getInt("own_records") > MOST_RECORDS_IN_A_LIST;
        return new ComparisonDto(
                        latest.getComparisonId(),
                        RoleDto.fromValue(row.getString("role")),
                        latest.getState(),
                        Json.MAPPER.readValue(row.getString("terms"), JsonTree.class),
                        latest.getProgress(),
                        row.getObject("created_at", OffsetDateTime.class))
                .datasetId(row.getObject("dataset_id", UUID.class))
                .label(notes.label())
                .agreementId(row.getObject("agreement_id", UUID.class))
                .datasetName(datasetNames.of(id, row))
                .selection(Columns.json(row, "selection", SelectionDto.class))
                .recordNames(hasTooManyNames ? null : unlessEmpty(ownNames.of(id, row, names)))
                .shareNames(row.getBoolean("share_names"))
                .shareLinkedNames(row.getBoolean("share_linked_names") ? true : null)
                .partnerRecordNames(
                        unlessEmpty(Sealed.PARTNER_NAMES.open(vault, id, row).orElse(List.of())))
                .partnerStanding(Json.convert(standing, PartnerStandingDto.class))
                .hasReceipt(row.getBoolean("has_receipt"))
                .partner(Json.convert(partner, LabDto.class))
                .proposerLengths(unlessEmpty(Columns.integers(row, "proposer_lengths")))
                .responderLengths(unlessEmpty(Columns.integers(row, "responder_lengths")))
                .suite(row.getBoolean("is_agreed") ? row.getInt("suite") : null)
                .hasEvidence(row.getBoolean("has_evidence"))
                .invitation(isOpen && url == null ? grant.invitation().reveal() : null)
                .invitedFingerprint(isOpen && url == null ? grant.key().orElse(null) : null)
                .guestLink(url)
                .plan(Columns.json(row, "plan", PlanDto.class))
                .result(result == null ? null : inList ? ResultView.brief(result) : ResultView.page(result, null))
                .stats(Columns.json(row, "stats", StatsDto.class))
                .error(error == null ? null : new FailureDto(error, row.getString("error_detail")))
                .findings(FindingsView.data(findings))
                .notices(FindingsView.notices(findings))
                .expiresAt(grant.expiresAt().atOffset(ZoneOffset.UTC));
    }

    private static <T> @Nullable List<T> unlessEmpty(List<T> list) {
        return list.isEmpty() ? null : list;
    }
}
