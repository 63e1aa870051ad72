package org.blindstrand.engine;

import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.blindstrand.engine.compare.guest.GuestShare;
import org.blindstrand.engine.compare.guest.Splitter;
import org.blindstrand.engine.compare.run.Findings;
import org.blindstrand.engine.mpc.channel.BothEnds;

/** The real protocol with both parties in this process. It protects nothing: it is for trying terms on one's own data. */
public final class DryRun {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private DryRun() {}

    /** Returns the outcome of a party that is due the result. */
    public static Outcome run(Plan plan, List<Sequence> proposer, List<Sequence> responder, ProgressListener progress)
            throws IOException {
        Terms terms = plan.terms();
        Signatures key = Ed25519Signatures.generate();
        Map<Role, List<Sequence>> records = Map.of(Role.PROPOSER, proposer, Role.RESPONDER, responder);
        Map<Role, Splitter> guests = new EnumMap<>(Role.class);
        records.forEach((role, own) -> {
            if (terms.isGuest(role)) {
                List<byte[]> codes =
                        own.stream().map(record -> record.codesUnder(terms)).toList();
                guests.put(
                        role,
                        new Splitter(codes, terms.guestCode().orElseThrow().bits(), new SecureRandom()));
            }
        });
        List<Outcome> outcomes = runBoth(
                plan,
                contribution(Role.PROPOSER, proposer, guests).with(key),
                contribution(Role.RESPONDER, responder, guests).with(key),
                progress);

        Role reader = terms.isDue(Role.PROPOSER) ? Role.PROPOSER : Role.RESPONDER;
        Outcome outcome = reader == Role.PROPOSER ? outcomes.getFirst() : outcomes.getLast();
        Splitter guest = guests.get(reader);
        if (guest == null) {
            return outcome;
        }
        long[] heading =
                reader == Role.PROPOSER ? GuestShare.digestOf(plan.layout().lengths(Role.RESPONDER)) : new long[0];
        List<Long> numbers = guest.unmask(outcome.maskedResult(), heading).orElseThrow(ChangedShareException::new);
        int outputs = terms.parsed().reveal().outputs().size();
        return new Outcome(
                Optional.of(Party.findings(plan.units().getFirst(), Findings.columnsOf(numbers, outputs))
                        .results()),
                outcome.bytes(),
                outcome.scheme(),
                List.of());
    }

    private static Contribution contribution(Role role, List<Sequence> records, Map<Role, Splitter> guests) {
        Contribution own = Contribution.of(guests.containsKey(role) ? List.of() : records);
        for (Map.Entry<Role, Splitter> guest : guests.entrySet()) {
            own = own.withShare(guest.getKey(), guest.getValue().shareOf(role));
        }
        return own;
    }

    /** The proposer's outcome, then the responder's. */
    static List<Outcome> runBoth(Plan plan, Contribution proposer, Contribution responder, ProgressListener progress)
            throws IOException {
        return BothEnds.run(
                channel -> Party.run(plan, Role.PROPOSER, proposer, channel, PATIENCE, progress),
                channel -> Party.run(plan, Role.RESPONDER, responder, channel, PATIENCE, (_, _) -> {}));
    }
}
