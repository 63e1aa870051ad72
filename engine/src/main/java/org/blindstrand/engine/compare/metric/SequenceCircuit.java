package org.blindstrand.engine.compare.metric;

import java.util.List;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Codes;
import org.blindstrand.engine.mpc.circuit.Features;
import org.blindstrand.engine.mpc.gates.Gates;

/** What the circuits on sequences have in common: how a record's symbols, and its other strand, get onto wires. */
public abstract class SequenceCircuit implements MetricCircuit {
    /** The most wires that one party's records keep for a whole unit: 16 MB of labels. */
    public static final long MOST_KEPT_WIRES = 1 << 20;

    protected final Symbols symbols;
    protected final boolean bothStrands;

    protected SequenceCircuit(Symbols symbols, boolean bothStrands) {
        this.symbols = symbols;
        this.bothStrands = bothStrands;
    }

    /** How the circuit takes one of that party's symbols. */
    protected abstract Features.Entrance entrance(Abilities abilities, Role owner);

    /** Enters a whole strand now, so that the pairs which it is in need not. */
    protected abstract InputRecord keep(Gates gates, Abilities abilities, InputRecord strand);

    @Override
    public final Encoder encoder() {
        return symbols;
    }

    @Override
    public final void check(Fields terms) {
        if (bothStrands && !symbols.hasAllComplements()) {
            throw terms.refusal(
                    "strand",
                    "\"both\" needs tables that have the complement of each of their symbols",
                    "To try both strands, the tables must have the complement of each of their symbols.");
        }
    }

    /** The responder's record may have its reverse complement too. */
    @Override
    public final List<InputRecord> enter(Gates gates, Abilities abilities, InputRecord record) {
        if (!abilities.trustsInputs()) {
            return strandsOfCodes(gates, record);
        }
        List<InputRecord> strands = strands(record.owner()) == 1
                ? List.of(record)
                : List.of(record, record.mapped(symbols::reverseComplement));
        return keptWires(abilities, record.owner(), record.length()) == 0
                ? strands
                : strands.stream().map(strand -> keep(gates, abilities, strand)).toList();
    }

    @Override
    public final Stream<byte[]> inputBits(List<InputRecord> own, List<Pair> pairs) {
        return own.stream()
                .map(record -> Codes.bitsOf(record.own().orElseThrow().codes(), symbols.size()));
    }

    /** It is 0 for a record that enters piece by piece for each pair, as it is too long to keep or enters for free. */
    @Override
    public final long keptWires(Abilities abilities, Role owner, int length) {
        long wires = (long) length * strands(owner) * entrance(abilities, owner).width();
        return wires <= MOST_KEPT_WIRES && !abilities.layered() ? wires : 0;
    }

    /** The second strand is derived in the circuit, so that it cannot be another record. */
    private List<InputRecord> strandsOfCodes(Gates gates, InputRecord record) {
        Role owner = record.owner();
        int length = record.length();
        Bus codes = record.codeWires(gates, symbols.size());
        InputRecord forward = InputRecord.ofCodes(owner, length, codes);
        return strands(owner) == 1
                ? List.of(forward)
                : List.of(
                        forward,
                        InputRecord.ofCodes(
                                owner,
                                length,
                                Codes.mapBackwards(gates, codes, symbols.size(), length, symbols::complement)));
    }

    private int strands(Role owner) {
        return owner == Role.RESPONDER && bothStrands ? 2 : 1;
    }
}
