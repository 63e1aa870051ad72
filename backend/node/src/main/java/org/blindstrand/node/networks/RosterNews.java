package org.blindstrand.node.networks;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.AddressRefusedException;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.link.WrongKeyException;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.storage.DatabaseWatch;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.Problem;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Spreads rosters, and the news that this lab has left, between syncs. */
@Component
record RosterNews(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Memberships memberships,
        MemberClient client,
        TaskQueue tasks,
        DatabaseWatch database)
        implements BackgroundTask {
    static final String TASK = "greet-member";

    enum Errand implements Coded {
        /** This node has news. */
        TELL(Duration.ofDays(30)),
        /** The other node may have news. */
        ASK(Duration.ofMinutes(1));

        private final long secondsOfTrying;

        Errand(Duration trying) {
            secondsOfTrying = trying.toSeconds();
        }

        /** It is new each time, since a call that is under way may carry older news. */
        String key(UUID network, String node) {
            return network + "/" + node + "/" + code() + "/" + UUID.randomUUID();
        }
    }

    /** A node that starts may have been restored from before a removal, and the coordinator may be down. So it asks everybody. */
    @EventListener(ApplicationStartedEvent.class)
    void askAll() {
        for (LabNetwork network : networks.all()) {
            boolean coordinates = network.isCoordinatedBy(lab.fingerprint());
            if (coordinates || memberships.findStanding(network.id()).isPresent()) {
                Stream<String> others = members.of(network.id()).stream()
                        .filter(member -> (coordinates || member.isConsented()) && !member.hasLeft())
                        .map(Member::key);
                Stream.concat(Stream.of(network.coordinator().fingerprint()), others)
                        .distinct()
                        .forEach(key -> ask(network, key));
            }
        }
    }

    @Scheduled(fixedDelay = 3_600_000, initialDelay = 3_600_000)
    void askCoordinators() {
        database.ifUp(() -> networks.all().stream()
                .filter(network -> memberships.findStanding(network.id()).isPresent())
                .forEach(network -> ask(network, network.coordinator().fingerprint())));
    }

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        String[] parts = key.split("/", -1);
        return greet(UUID.fromString(parts[0]), new Fingerprint(parts[1]))
                || age.toSeconds() > Coded.parse(Errand.class, parts[2]).secondsOfTrying;
    }

    /** Returns false if another try may get further. */
    boolean greet(UUID id, Fingerprint key) {
        LabNetwork network = networks.find(id).orElseThrow();
        Optional<Invitation> listed = network.isCoordinatedBy(key)
                ? Optional.of(network.invitation())
                : members.find(id, key.hex()).map(member -> MemberClient.nodeOf(network, member));
        Optional<NetworkMembers.Removed> removed = members.findRemoved(id, key.hex());
        try {
            if (listed.isPresent()) {
                client.greet(listed.get());
            } else if (removed.isPresent()) {
                client.dismiss(id, key, removed.get());
            }
            return true;
        } catch (RefusedException e) {
            return !e.problem().code().mayPass();
        } catch (Problem | AddressRefusedException | WrongKeyException _) {
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    private void ask(LabNetwork network, String key) {
        if (!key.equals(lab.fingerprint().hex())) {
            tasks.add(TASK, Errand.ASK.key(network.id(), key));
        }
    }
}
