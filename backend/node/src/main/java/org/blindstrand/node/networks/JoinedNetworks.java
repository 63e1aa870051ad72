package org.blindstrand.node.networks;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** What part this lab has in its networks. Each method throws a {@link Problem} if the owner has no such network. */
@Component
public record JoinedNetworks(LabNetworks networks, Memberships memberships, ThisLab lab) {
    public record Joined(String name, UUID dataset, Terms terms) {}

    /** Also after the membership has ended, for as long as its dataset is there. */
    public Optional<Joined> find(UUID owner, UUID id) {
        LabNetwork network = networks.get(owner, id);
        return memberships
                .find(id)
                .flatMap(membership -> Optional.ofNullable(membership.dataset())
                        .map(dataset -> new Joined(network.name(), dataset, membership.terms())));
    }

    public boolean isOnlyCoordinator(UUID owner, UUID id) {
        return networks.get(owner, id).isCoordinatedBy(lab.fingerprint())
                && memberships.findStanding(id).isEmpty();
    }
}
