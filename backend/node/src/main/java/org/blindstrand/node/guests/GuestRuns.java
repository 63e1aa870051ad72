package org.blindstrand.node.guests;

import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.GuestRunDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.LongPolls;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** A guest's view of its comparison. It works even when the node has stopped helping. */
@Component
public class GuestRuns {
    /** Short enough for the proxies that phones sit behind. */
    private static final int MAX_WAIT_SECONDS = 50;

    private static final int MAX_WAITING = 64;

    private final LongPolls longPolls;
    private final GuestParts parts;
    private final Comparisons comparisons;

    GuestRuns(GuestParts parts, Comparisons comparisons) {
        this.parts = parts;
        this.comparisons = comparisons;
        longPolls = new LongPolls(comparisons, MAX_WAITING, MAX_WAIT_SECONDS);
    }

    public UUID find(Guest guest) {
        return parts.comparisonOf(guest).orElseThrow(() -> Problem.notFound("comparison"));
    }

    public boolean exists(Guest guest) {
        return parts.comparisonOf(guest).isPresent();
    }

    public GuestRunDto describe(Guest guest, int wait, boolean withBriefing) {
        UUID id = find(guest);
        ComparisonDto comparison = longPolls.await(Account.GUESTS, id, wait);
        boolean succeeded = comparison.getState() == ComparisonStateDto.SUCCEEDED;
        return new GuestRunDto(comparison.getState(), comparison.getProgress())
                .error(comparison.getError())
                .invitation(comparison.getInvitation())
                .briefing(withBriefing ? parts.briefing(id).orElse(null) : null)
                .responderLengths(
                        succeeded && comparison.getRole() == RoleDto.PROPOSER ? comparison.getResponderLengths() : null)
                .maskedResult(
                        succeeded
                                ? comparisons
                                        .success(id)
                                        .map(Success::maskedResult)
                                        .orElse(null)
                                : null);
    }
}
