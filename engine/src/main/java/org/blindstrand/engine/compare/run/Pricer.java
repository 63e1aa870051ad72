package org.blindstrand.engine.compare.run;

import org.blindstrand.engine.compare.metric.Band;
import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.gates.Tally;
import java.util.List;
import java.util.HashMap;

/** Counts the circuit of one pair of records, and puts a back end's price on it. It serves one thread. */
public final class Pricer {
    private record Length(Role owner, int length) {}

    private record Entered(List<InputRecord> strands, Tally tally) {}

    final PairsCircuit circuit;
    private final ResumableBackEnd backEnd;
    private final CountingGates.Memory memory = new CountingGates.Memory();
    private final Map<Length, Entered> entered = new HashMap<>();

    public Pricer(PairsCircuit circuit, ResumableBackEnd backEnd) {
        this.circuit = circuit;
        this.backEnd = backEnd;
    }

    /** The gates of a band, without those that enter the records for all their pairs. */
    public Tally tally(Band band) {
        var pair = new PairsCircuit.Case(
                entered(Role.PROPOSER, band.rows()).strands().getFirst(),
                entered(Role.RESPONDER, band.columns()).strands(),
                band);
        var counter = new CountingGates(memory);
        var _ = circuit.answers(counter, List.of(pair));
        return counter.tally();
    }

    PricedBand price(Band band) {
        Reveal reveal = circuit.terms().reveal();
        return new PricedBand(
                band, backEnd.cost(tally(band)).plus(StoredShares.openingCost(reveal, reveal.nearest().isPresent() ? 0 : 1)));
    }

    Cost entering(Role owner, int length) {
        return backEnd.cost(entered(owner, length).tally());
    }

    private Entered entered(Role owner, int length) {
        return entered.computeIfAbsent(new Length(owner, length), _ -> {
            var counter = new CountingGates(memory);
            List<InputRecord> strands = circuit.enter(counter, new InputRecord(owner, length, null));
            return new Entered(strands, counter.tally());
        });
    }
}
