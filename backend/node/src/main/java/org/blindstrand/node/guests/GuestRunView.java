package org.blindstrand.node.guests;

import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.GuestRunDto;
import org.blindstrand.node.api.RoleDto;
import org.blindstrand.node.comparisons.ComparisonEvents;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.LongPolls;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A guest's view of its comparison. It works even when the node has stopped helping. */
@Component
public class GuestRunView {
    /** Short enough for the proxies that phones sit behind. */
    private static final int MAX_WAIT_SECONDS = 50;

    private static final int MAX_WAITING = 64;

    private final LongPolls longPolls;
    private final GuestParts parts;
    private final Comparisons comparisons;
    private final ComparisonView view;

    GuestRunView(GuestParts parts, Comparisons comparisons, ComparisonView view, ComparisonEvents events) {
        this.parts = parts;
        this.comparisons = comparisons;
        this.view = view;
        longPolls = new LongPolls(comparisons, events, MAX_WAITING, MAX_WAIT_SECONDS);
    }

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
                                ? comparisons
                                        .success(id)
                                        .map(Success::maskedResult)
                                        .orElse(null)
                                : null);
    }
}
