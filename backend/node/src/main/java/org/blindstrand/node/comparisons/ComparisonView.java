package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonListDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.EventDto;
import org.blindstrand.node.api.FailureDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.PartnerStandingDto;
import org.blindstrand.node.api.PlanDto;
import org.blindstrand.node.api.ProgressDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.api.StatsDto;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.partners.Standing;
import org.blindstrand.node.storage.Columns;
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
    // `strpos` has no wildcards to escape. The terms are not cast to JSON, which would refuse a table that prices NUL.
    private static final String PAGE = """
            select id from comparisons
            where owner_id = :owner and (created_at, id) < (:createdAt, :id)
              and :state in ('', state)
              and (substring(terms from '"metric":"([^"]*)"') = any(string_to_array(:metrics, ',')) or exists (
                    select from unnest(array['', dataset_name, partner_name] || record_names || partner_record_names) name
                    where strpos(fold_case(name), fold_case(:text)) > 0))
            order by created_at desc, id desc limit :rows
            """;

    private final JdbcClient db;
    private final Grants grants;
    private final Partners partners;

    ComparisonView(JdbcClient db, Grants grants, Partners partners) {
        this.db = db;
        this.grants = grants;
        this.partners = partners;
    }

    public ComparisonDto get(UUID owner, UUID id) {
        return db.sql("select * from comparisons where owner_id = ? and id = ?")
                .params(owner, id)
                .query((row, _) -> read(row))
                .optional()
                .orElseThrow(() -> Problem.notFound("comparison"));
    }

    ComparisonListDto search(UUID owner, String text, @Nullable ComparisonStateDto state, Paging paging) {
        if (text.indexOf('\0') >= 0) {
            throw Problem.invalidRequest("`q` must not hold a NUL character.");
        }
        List<ComparisonDto> found = db.sql(PAGE)
                .param("owner", owner)
                .param("createdAt", paging.createdAt())
                .param("id", paging.id())
                .param("state", state == null ? "" : state.getValue())
                .param("text", text)
                .param("metrics", String.join(",", MetricSearch.namesMatching(text)))
                .param("rows", paging.rowsToFetch())
                .query((row, _) -> get(owner, row.getObject("id", UUID.class)))
                .list();
        return new ComparisonListDto(paging.items(found))
                .next(paging.next(found, ComparisonDto::getCreatedAt, ComparisonDto::getId));
    }

    public static PlanDto describe(Terms terms, Plan plan) {
        return Json.convert(PlanSummary.of(terms, plan), PlanDto.class);
    }

    public static EventDto describe(ComparisonEvent event) {
        var progress = new ProgressDto(event.bytes(), event.totalBytes());
        if (event.state() == ComparisonState.RUNNING) {
            progress.stage(ProgressDto.StageEnum.fromValue(event.stage())).waitingSince(event.waitingSince());
        }
        return new EventDto(
                event.id(), ComparisonStateDto.fromValue(event.state().code()), progress);
    }

    private ComparisonDto read(ResultSet row) throws SQLException {
        EventDto latest = describe(ComparisonEvent.of(row));
        Grant grant = grants.find(row.getObject("grant_id", UUID.class)).orElseThrow();
        boolean isOpen = latest.getState() == ComparisonStateDto.INVITED;
        String link = isOpen ? grants.guestLink(grant.id()).orElse(null) : null;
        String key = row.getString("partner_fingerprint");
        Lab partner = key == null ? null : new Lab(row.getString("partner_name"), key);
        Standing then = Columns.json(row, "partner_standing", Standing.class);
        Standing standing = partner == null || then == null ? null : then.updatedBy(partners.standing(partner));
        String error = row.getString("error_code");
        return new ComparisonDto(
                        latest.getComparisonId(),
                        RoleDto.fromValue(row.getString("role")),
                        latest.getState(),
                        Json.MAPPER.readValue(row.getString("terms"), JsonTree.class),
                        latest.getProgress(),
                        row.getObject("created_at", OffsetDateTime.class))
                .datasetId(row.getObject("dataset_id", UUID.class))
                .datasetName(row.getString("dataset_name"))
                .selection(Columns.json(row, "selection", SelectionDto.class))
                .recordNames(unlessEmpty(Columns.texts(row, "record_names")))
                .shareNames(row.getBoolean("share_names"))
                .partnerRecordNames(unlessEmpty(Columns.texts(row, "partner_record_names")))
                .partnerStanding(Json.convert(standing, PartnerStandingDto.class))
                .hasReceipt(row.getString("receipt") != null)
                .partner(Json.convert(partner, LabDto.class))
                .proposerLengths(Columns.integers(row, "proposer_lengths"))
                .responderLengths(unlessEmpty(Columns.integers(row, "responder_lengths")))
                .suite(row.getString("facts") == null ? null : row.getInt("suite"))
                .hasEvidence(row.getBytes("evidence") != null)
                .invitation(isOpen && link == null ? grant.invitation().reveal() : null)
                .guestLink(link)
                .plan(Columns.json(row, "plan", PlanDto.class))
                .result(Columns.json(row, "result", ResultDto.class))
                .stats(Columns.json(row, "stats", StatsDto.class))
                .error(error == null ? null : new FailureDto(error, row.getString("error_detail")))
                .notices(Columns.texts(row, "notices"))
                .expiresAt(grant.expiresAt().atOffset(ZoneOffset.UTC));
    }

    private static <T> @Nullable List<T> unlessEmpty(List<T> list) {
        return list.isEmpty() ? null : list;
    }
}
