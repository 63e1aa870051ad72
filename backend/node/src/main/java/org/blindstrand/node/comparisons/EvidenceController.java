package org.blindstrand.node.comparisons;

import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.EvidenceApi;
import org.blindstrand.node.api.EvidenceDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.RestController;

@RestController
record EvidenceController(JdbcClient db, Comparisons comparisons) implements EvidenceApi {

    /** What was caught on a guest's behalf has no other owner than the administrators. */
    @Override
    public EvidenceDto getEvidence(UUID id) {
        Account caller = Account.caller();
        Map.Entry<Integer, byte[]> stored = db.sql(
                        "select evidence_version, coalesce(evidence, '') from comparisons where id = ? and owner_id in (?, ?)")
                .params(id, caller.id(), caller.isAdministrator() ? Account.GUESTS : caller.id())
                .query((row, _) -> Map.entry(row.getInt(1), row.getBytes(2)))
                .optional()
                .orElseThrow(() -> Problem.notFound("comparison"));
        if (stored.getValue().length == 0) {
            throw new Problem(ErrorCode.NO_EVIDENCE, "This node holds no signed proof of cheating in this comparison.");
        }
        AcceptedComparison comparison = comparisons.findAccepted(id).orElseThrow(() -> Problem.notFound("comparison"));
        Facts facts = comparison.facts();
        return new EvidenceDto(
                stored.getKey(),
                facts.comparisonId(),
                Json.convert(facts.proposer(), LabDto.class),
                Json.convert(facts.responder(), LabDto.class),
                new JsonTree(comparison.terms().toMap()),
                facts.proposerLengths(),
                facts.responderLengths(),
                Base64.getUrlEncoder().withoutPadding().encodeToString(stored.getValue()));
    }
}
