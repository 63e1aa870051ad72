package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.malicious.Simultaneous;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Run;

/** A whole comparison as one circuit, on the back end that the terms ask for. It can be begun only once. */
final class WholeUnit implements WorkUnit {
    private static final int NONCE_BYTES = 16;

    final WholeCircuit circuit;
    private final Tile tile;
    private final BackEnd backEnd;
    private final boolean tossesSalt;
    private final Cost cost;

    WholeUnit(Grid grid) {
        ParsedTerms terms = grid.circuit.terms();
        circuit = terms.guests().isEmpty() ? new LabsCircuit(grid) : new GuestsCircuit(grid);
        tile = grid.all();
        backEnd = terms.backEnd();
        tossesSalt = grid.circuit.suite() != Suite.V1;
        cost = (tossesSalt ? Simultaneous.TOSS_COST : Cost.exchanged(NONCE_BYTES))
                .plus(backEnd.cost(circuit.circuit()));
    }

    @Override
    public Tile tile() {
        return tile;
    }

    @Override
    public Cost least() {
        return cost;
    }

    @Override
    public List<Long> run(Run run, PartyInput input, StoredShares stored, Widening onWidening) throws IOException {
        stored.beginOnce();
        Role role = run.role();
        WholeCircuit.Entry entry = circuit.entryOf(role, input, run.random());
        // Sets are hashed under the salt, so neither party may choose it.
        byte[] salt = tossesSalt
                ? new Simultaneous(role, run.link(), Prg.seededBy(run.random())).toss()
                : uncommittedSalt(role, run.link(), run.random());
        byte[] output = backEnd.run(circuit.circuit(), InputBits.of(circuit.inputBits(role, entry, salt)), run);
        run.link().flush(); // If the output is a refusal, the other party is to have it too.
        return entry.reader().read(output);
    }

    /** The party that speaks last can pick among salts, which is why suite 1 does not run sets against a cheat. */
    private static byte[] uncommittedSalt(Role role, Link link, SecureRandom random) {
        byte[] ours = Prg.seededBy(random).next(NONCE_BYTES);
        link.send(ours);
        byte[] theirs = link.receive(NONCE_BYTES);
        return role == Role.PROPOSER
                ? Sha256.of("blindstrand salt", ours, theirs)
                : Sha256.of("blindstrand salt", theirs, ours);
    }
}
