package org.blindstrand.node.networks;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Makes networks, and signs their rosters. It needs no records. */
@Component
record Coordinator(
        ThisLab lab,
        Identity identity,
        LabNetworks networks,
        NetworkMembers members,
        Rosters rosters,
        Pairs pairs,
        NetworkTerms terms,
        TaskQueue tasks,
        TransactionTemplate transaction,
        Clock clock) {
    /** A member as a request gives it. */
    record Listed(String name, String fingerprint, String url) {}

    UUID create(UUID owner, String name, JsonTree asked, List<Listed> listed, Acknowledged acknowledged) {
        Terms agreed = terms.propose(owner, asked, acknowledged);
        Roster.Verified signed =
                sign(UUID.randomUUID(), PlainText.requireName(name), agreed, clock.millis(), listed, List.of());
        transaction.executeWithoutResult(_ -> {
            networks.add(owner, signed);
            LabNetwork network = networks.lock(signed.id());
            networks.log(network, "created", "terms " + agreed);
            rosters.store(network, signed);
        });
        return signed.id();
    }

    void setMembers(UUID id, List<Listed> listed, @Nullable Long replaced) {
        pairs.change(id, network -> {
            if (!network.isCoordinatedBy(lab.fingerprint())) {
                throw new Problem(ErrorCode.COORDINATOR_ONLY, "Only the coordinator's node can change the roster.");
            }
            LabNetwork.requireVersion(replaced, network.version());
            long version = Math.max(network.version() + 1, clock.millis());
            Roster.Verified signed =
                    sign(network.nonce(), network.name(), network.terms(), version, listed, members.of(id));
            List<Member> removed = rosters.store(network, signed);
            Stream.concat(removed.stream(), members.of(id).stream())
                    .filter(member -> !member.is(lab.fingerprint()))
                    .forEach(member -> tasks.add(RosterNews.TASK, RosterNews.Errand.TELL.key(id, member.key())));
        });
    }

    private Roster.Verified sign(
            UUID nonce, String name, Terms agreed, long version, List<Listed> listed, List<Member> before) {
        Map<String, Long> since = before.stream()
                .collect(Collectors.toMap(Member::key, member -> member.entry().since()));
        List<Roster.Entry> entries = new ArrayList<>();
        for (Listed member : listed) {
            String field = "members[" + entries.size() + "]";
            String key = NamedHelper.fingerprint(field + ".fingerprint", member.fingerprint())
                    .hex();
            var entry = new Roster.Entry(
                    PlainText.require(field + ".name", member.name()),
                    key,
                    NamedHelper.address(field + ".url", member.url().strip().replaceAll("/+$", "")),
                    since.getOrDefault(key, version));
            if (entries.stream().anyMatch(other -> other.fingerprint().equals(key))) {
                throw Problem.invalidField(field + ".fingerprint", "An earlier member has the same key.");
            } else if (entries.stream().anyMatch(other -> other.name().equalsIgnoreCase(entry.name()))) {
                throw Problem.invalidField(field + ".name", "An earlier member has the same name.");
            }
            entries.add(entry);
        }
        Roster.Verified signed = new Roster(
                        nonce, name, agreed.canonical(), lab.name(), lab.peerUrl(), version, entries)
                .signedBy(identity);
        if (signed.text().length() > Roster.MOST_CHARACTERS) {
            throw Problem.invalidField(
                    "members", "The roster is too long to send. Give the members shorter names or addresses.");
        }
        return signed;
    }
}
