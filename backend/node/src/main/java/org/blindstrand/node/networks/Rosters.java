package org.blindstrand.node.networks;

import java.util.List;
import java.util.Optional;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.partners.Partners;
import org.springframework.stereotype.Component;

/** Takes a new roster in, wherever it has come from. */
@Component
record Rosters(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Memberships memberships,
        Pairs pairs,
        Partners partners) {
    /** Its removals hold once this returns. One that is not newer changes nothing. */
    void adopt(Roster.Verified signed) {
        pairs.change(signed.id(), network -> store(network, signed));
    }

    /** Call it within {@link Pairs#change}. Returns the members that it removes. */
    List<Member> store(LabNetwork network, Roster.Verified signed) {
        Roster roster = signed.roster();
        if (roster.version() <= network.version()) {
            return List.of();
        }
        networks.setRoster(signed);
        List<Member> removed = members.replace(network.id(), roster.members());
        if (network.isCoordinatedBy(lab.fingerprint())) {
            removed.forEach(member -> members.addRemoved(member, signed));
        }
        // The owner can then confirm or distrust a newcomer's key before it consents.
        roster.members().stream()
                .filter(entry -> !entry.fingerprint().equals(lab.fingerprint().hex()))
                .forEach(entry -> partners.notePreview(network.owner(), entry.lab()));
        networks.log(
                network,
                "roster",
                "version " + roster.version() + "; members "
                        + roster.members().stream()
                                .map(Roster.Entry::fingerprint)
                                .toList());
        Optional<Long> since = roster.entryOf(lab.fingerprint()).map(Roster.Entry::since);
        if (memberships
                .findStanding(network.id())
                .filter(own -> !since.equals(Optional.of(own.since())))
                .isPresent()) {
            memberships.setState(network.id(), Membership.State.REMOVED);
            networks.log(network, "removed", "by the coordinator");
        }
        return removed;
    }
}
