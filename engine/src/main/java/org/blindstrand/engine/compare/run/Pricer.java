package org.blindstrand.engine.compare.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;

/** Counts the circuit of one pair of records, and puts a back end's price on it. It serves one thread. */
public final class Pricer {
    private record Length(Role owner, int length) {}

    private record Entered(List<InputRecord> strands, Tally tally) {}

    final PairsCircuit circuit;
    final ResumableBackEnd backEnd;
    final boolean widens;
    private final CountingGates.Memory memory = new CountingGates.Memory();
    private final Map<Length, Entered> entered = new HashMap<>();

    public Pricer(PairsCircuit circuit, ResumableBackEnd backEnd, boolean mayWiden) {
        this.circuit = circuit;
        this.backEnd = backEnd;
        widens = mayWiden && circuit.terms().widens();
    }

    /** The gates of a band, without those that enter the records for all their pairs. */
    public Tally tally(Band band) {
        return price(band).tally();
    }

    PricedBand price(Band band) {
        var pair = new PairsCircuit.Case(
                entered(Role.PROPOSER, band.rows()).strands().getFirst(),
                entered(Role.RESPONDER, band.columns()).strands(),
                band);
        var counter = new CountingGates(memory, backEnd.lanes());
        List<Range> outputs = Answer.flatten(circuit.answers(counter, List.of(pair))).stream()
                .map(Scalar::range)
                .toList();
        Cost cost = backEnd.cost(counter.tally())
                .plus(StoredShares.openingCost(circuit.terms().reveal(), outputs, 1));
        return new PricedBand(band, counter.tally(), outputs, cost.bytes());
    }

    Tally entering(Role owner, int length) {
        return entered(owner, length).tally();
    }

    private Entered entered(Role owner, int length) {
        return entered.computeIfAbsent(new Length(owner, length), _ -> {
            var counter = new CountingGates(memory, backEnd.lanes());
            List<InputRecord> strands = circuit.enter(counter, new InputRecord(owner, length, null));
            return new Entered(strands, counter.tally());
        });
    }
}
