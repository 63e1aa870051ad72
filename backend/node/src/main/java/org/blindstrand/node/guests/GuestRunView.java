package org.blindstrand.node.guests;

import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.GuestRunDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.LongPolls;
import org.blindstrand.node.comparisons.Results;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A guest's view of its comparison. It works even when the node has stopped helping. */
@Component
public record GuestRunView(GuestParts parts, Results results, ComparisonView view, LongPolls longPolls) {

    public UUID find(Guest guest) {
        return parts.comparisonOf(guest).orElseThrow(() -> Problem.notFound("comparison"));
    }

    public boolean exists(Guest guest) {
        return parts.comparisonOf(guest).isPresent();
    }

    public GuestRunDto describe(Guest guest, @Nullable Integer wait, boolean withBriefing) {
        UUID id = find(guest);
        longPolls.awaitEnd(Account.GUESTS, id, wait);
        ComparisonDto comparison = view.get(Account.GUESTS, id);
        boolean succeeded = comparison.getState() == ComparisonStateDto.SUCCEEDED;
        return new GuestRunDto(comparison.getState(), comparison.getProgress())
                .error(comparison.getError())
                .invitation(comparison.getInvitation())
                .briefing(withBriefing ? parts.briefing(id).orElse(null) : null)
                .responderLengths(
                        succeeded && comparison.getRole() == RoleDto.PROPOSER ? comparison.getResponderLengths() : null)
                .maskedResult(
                        succeeded
                                ? results.success(id).map(Success::maskedResult).orElse(null)
                                : null);
    }
}
