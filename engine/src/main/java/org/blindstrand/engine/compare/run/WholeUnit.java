package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.malicious.Simultaneous;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Run;

/** A whole comparison as one circuit, on the back end that the terms ask for. It can be begun only once. */
public final class WholeUnit implements WorkUnit {

    final WholeCircuit circuit;
    private final Grid grid;
    private final BackEnd backEnd;

    private final Cost cost;

    public WholeUnit(Grid grid, BackEnd backEnd) {
        this.grid = grid;
        this.backEnd = backEnd;
        circuit = grid.terms().guests().isEmpty() ? new LabsCircuit(grid) : new GuestsCircuit(grid);
        cost = Simultaneous.TOSS_COST.plus(backEnd.cost(circuit.circuit()));
    }

    @Override
    public Tile tile() {
        return grid.all();
    }

    @Override
    public long wireHeap() {
        return grid.wireHeap(backEnd);
    }

    @Override
    public boolean convicts(byte[] evidence, Signatures signatures) {
        return backEnd.convicts(circuit.circuit(), digest(), evidence, signatures);
    }

    /**
     * What a covert proposer signs, so stored evidence fixes its form. It names the protocol's version, or a later release with other
     * gates could take an honest party's signature for a cheat's.
     */
    @Override
    public byte[] digest() {
        return Sha256.of(
                "blindstrand plan " + grid.terms().version().number,
                Stream.of(
                                grid.terms().canonical(),
                                "GUARDED",
                                Arrays.toString(grid.lengths(Role.PROPOSER)),
                                Arrays.toString(grid.lengths(Role.RESPONDER)),
                                "0")
                        .map(part -> part.getBytes(StandardCharsets.UTF_8))
                        .toArray(byte[][]::new));
    }

    @Override
    public Cost least() {
        return cost;
    }

    @Override
    public List<PackedNumbers> run(Run run, PartyInput input, StoredShares stored, Widening onWidening)
            throws IOException {
        stored.beginOnce();
        Role role = run.role();
        WholeCircuit.Entry entry = circuit.entryOf(role, input, run.random());
        // Sets are hashed under the salt, so neither party may choose it.
        byte[] salt = new Simultaneous(role, run.link(), Prg.seededBy(run.random())).toss();
        byte[] output = backEnd.run(circuit.circuit(), InputBits.of(circuit.inputBits(role, entry, salt)), run);
        run.link().flush(); // If the output is a refusal, the other party is to have it too.
        int columns = grid.terms().guests().contains(role)
                ? 1
                : grid.terms().reveal().outputs().size();
        return Findings.columnsOf(entry.reader().read(output), columns);
    }
}
