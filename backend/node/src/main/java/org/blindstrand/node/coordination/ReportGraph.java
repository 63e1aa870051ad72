package org.blindstrand.node.coordination;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.clusters.ClusterMember;
import org.blindstrand.node.clusters.LinkGraph;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.MemberReport;
import org.jspecify.annotations.Nullable;

/**
 * Joins the members' reports. A link between two labs counts only if both report its ends. The two need not list the same links, so
 * no cluster falls apart while one lab's report is older than the other's.
 *
 * <p>Nor does a link count if it is closer than any that the other lab reports for its end. So a lab that lies about a link gains
 * nothing that it could not gain by inventing records and links of its own.
 */
final class ReportGraph {
    /** A record's links with one other lab, and the closest of them. */
    private record End(int member, double closest) {}

    private record Claim(int member, UUID to, double value) {}

    private final LinkGraph.Builder graph = new LinkGraph.Builder();
    private final Map<UUID, End> ends = new HashMap<>();
    private final List<Claim> claims = new ArrayList<>();
    private final boolean isDistance;

    ReportGraph(boolean isDistance) {
        this.isDistance = isDistance;
    }

    void add(Lab lab, StoredReports.Stored stored) {
        MemberReport report = stored.report();
        int[] members = report.records().stream()
                .mapToInt(entry -> graph.add(new ClusterMember(
                        ClusterMember.idOf(lab.fingerprint(), entry.id()),
                        lab,
                        null,
                        entry.id(),
                        entry.name().isEmpty() ? null : entry.name(),
                        entry.metadata(),
                        Instant.ofEpochMilli(
                                Objects.requireNonNull(stored.sinceMillis().get(entry.id()))))))
                .toArray();
        report.ownLinks()
                .forEach(link -> graph.link(members[link.first()], members[link.second()], number(link.value())));
        for (MemberReport.PartnerLink link : report.partnerLinks()) {
            var end = new End(members[link.record()], number(link.value()));
            ends.merge(
                    MemberReport.addressOf(lab.fingerprint(), link.end()),
                    end,
                    (known, added) -> isCloser(added.closest(), known.closest()) ? added : known);
            claims.add(new Claim(end.member(), link.to(), number(link.value())));
        }
    }

    /** Both labs list most links, and the graph has each once. */
    LinkGraph build() {
        Map<Long, Double> counted = new HashMap<>();
        for (Claim claim : claims) {
            End other = ends.get(claim.to());
            if (other != null && !isCloser(claim.value(), other.closest())) {
                long pair = (long) Math.min(claim.member(), other.member()) << Integer.SIZE
                        | Math.max(claim.member(), other.member());
                Double known = counted.get(pair);
                if (known == null || isCloser(claim.value(), known)) {
                    counted.put(pair, claim.value());
                }
            }
        }
        counted.forEach((pair, value) -> graph.link((int) (pair >> Integer.SIZE), pair.intValue(), value));
        return graph.build(isDistance);
    }

    private boolean isCloser(double value, double other) {
        return isDistance ? value < other : value > other;
    }

    private static double number(@Nullable Double value) {
        return Objects.requireNonNullElse(value, Double.NaN);
    }
}
