package org.blindstrand.node.networks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.agreements.NetworkSide;
import org.blindstrand.node.lab.Lab;
import org.jspecify.annotations.Nullable;

/**
 * A network, as far as reports to its coordinator go.
 *
 * @param reporters the members that report, this lab too, in the roster's order
 * @param others the members that do not
 * @param own null unless this lab takes part
 */
public record ReportingNetwork(
        UUID id,
        UUID owner,
        String name,
        Terms terms,
        Lab coordinator,
        boolean isCoordinator,
        List<Lab> reporters,
        List<Lab> others,
        @Nullable Own own) {
    /**
     * This lab's membership.
     *
     * @param isOpen false while it is paused, past its last day, or its account is disabled
     * @param partners the key of each other member that reports, by the id of this lab's agreement with it
     */
    public record Own(NetworkSide side, boolean reports, boolean isOpen, Map<UUID, String> partners) {}

    /** This lab's membership, if it reports. */
    public Optional<Own> reporting() {
        return Optional.ofNullable(own).filter(Own::reports);
    }

    public boolean hasReporter(String key) {
        return reporters.stream().anyMatch(lab -> lab.fingerprint().equals(key));
    }
}
