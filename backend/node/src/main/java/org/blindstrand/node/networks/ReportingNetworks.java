package org.blindstrand.node.networks;

import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** What reports to a coordinator need of a network. */
@Component
public record ReportingNetworks(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Memberships memberships,
        MemberClient client,
        Owners owners,
        TaskQueue tasks,
        Clock clock) {
    public Optional<ReportingNetwork> find(UUID id) {
        return networks.find(id).map(this::describe);
    }

    /** Who reports stays as it is until the caller's transaction ends. */
    public ReportingNetwork lock(UUID id) {
        return describe(networks.lock(id));
    }

    public List<UUID> all() {
        return networks.all().stream().map(LabNetwork::id).toList();
    }

    /** The networks in which the dataset takes part. */
    public List<UUID> using(UUID dataset) {
        return memberships.using(dataset);
    }

    /** Brings the roster up to date, and tells the coordinator that this lab reports. Throws a {@link Problem} if that fails. */
    public void greetCoordinator(UUID id) {
        callCoordinator(id, node -> {
            client.greet(node);
            return node;
        });
    }

    /** Throws a {@link Problem} if the call fails. */
    public <T> T callCoordinator(UUID id, Invitations.Use<T> call) {
        return MemberClient.explain(
                "the coordinator", networks.find(id).orElseThrow().invitation(), call);
    }

    /** The coordinator greets a member, which then reports again and gets its names. */
    public void greetSoon(UUID id, String member) {
        tasks.add(RosterNews.TASK, RosterNews.Errand.TELL.key(id, member));
    }

    /** The coordinator has that member's report up to date, or has none. Call it with the network locked. */
    public void noteReported(UUID id, String member, boolean isHeld) {
        members.setReported(id, member, isHeld);
        if (member.equals(lab.fingerprint().hex())) {
            members.setRefusal(id, member, null);
        }
    }

    /** This lab's report has not got through. Call it with the network locked. */
    public void noteFailure(UUID id, Problem problem) {
        members.setRefusal(id, lab.fingerprint().hex(), problem);
    }

    private ReportingNetwork describe(LabNetwork network) {
        List<Member> listed = members.of(network.id()).stream()
                .filter(member -> !member.hasLeft())
                .toList();
        Optional<ReportingNetwork.Own> own = listed.stream()
                .filter(member -> member.is(lab.fingerprint()))
                .findAny()
                .flatMap(self -> memberships
                        .findStanding(network.id())
                        .map(membership -> describe(network, membership, self, listed)));
        return new ReportingNetwork(
                network.id(),
                network.owner(),
                network.name(),
                network.terms(),
                network.coordinator(),
                network.isCoordinatedBy(lab.fingerprint()),
                labs(listed, Member::reportsClusters),
                labs(listed, member -> !member.reportsClusters()),
                own.orElse(null));
    }

    private ReportingNetwork.Own describe(LabNetwork network, Membership membership, Member self, List<Member> listed) {
        Map<UUID, String> partners = new LinkedHashMap<>();
        for (Member other : listed) {
            if (other.reportsClusters() && !other.equals(self)) {
                partners.put(MemberPair.of(network, self.entry(), other.entry()).id(), other.key());
            }
        }
        boolean isOpen = membership.state() == Membership.State.ACTIVE
                && clock.instant().isBefore(membership.expiresAt())
                && owners.ifEnabled(network.owner()).isPresent();
        return new ReportingNetwork.Own(membership.sideIn(network), self.reportsClusters(), isOpen, partners);
    }

    private static List<Lab> labs(List<Member> listed, Predicate<Member> keeps) {
        return listed.stream().filter(keeps).map(member -> member.entry().lab()).toList();
    }
}
