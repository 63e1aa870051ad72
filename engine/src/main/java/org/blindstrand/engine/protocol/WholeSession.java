package org.blindstrand.engine.protocol;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.List;
import java.util.function.LongConsumer;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.channel.Link;
import org.blindstrand.engine.covert.Covert;
import org.blindstrand.engine.crypto.Prg;
import org.blindstrand.engine.crypto.Sha256;
import org.blindstrand.engine.garbling.SemiHonest;
import org.blindstrand.engine.gates.Circuit;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.malicious.Malicious;
import org.blindstrand.engine.malicious.Simultaneous;
import org.blindstrand.engine.terms.Security;

/** One party's run of a {@link WholeCircuit} at the agreed level. It can be begun only once. */
final class WholeSession {
    private static final int NONCE_BYTES = 16;

    /** Of an input wire in the circuit, which copies it a few times on its way in. */
    private static final int COPIES = 4;

    private WholeSession() {}

    static long bytes(Circuit circuit, Question question) {
        Security security = question.agreement().security();
        return (question.suite() == Suite.V1 ? 2 * NONCE_BYTES : Simultaneous.TOSS_BYTES)
                + switch (security.level()) {
                    case SEMI_HONEST -> SemiHonest.bytes(circuit);
                    case COVERT -> Covert.bytes(circuit.shape(), security.circuits());
                    case MALICIOUS -> Malicious.bytes(circuit.shape());
                };
    }

    static long heapBytes(Circuit.Shape shape, Security security) {
        long labels = (long) Gates.LABEL_BYTES * (shape.garblerInputs() + shape.evaluatorInputs());
        return switch (security.level()) {
            case SEMI_HONEST -> labels * COPIES;
            case COVERT -> labels * (COPIES + Math.max(4, security.circuits()));
            case MALICIOUS -> Malicious.heapBytes(shape, COPIES);
        };
    }

    static List<Long> run(Schedule schedule, Side side, Held held, Link link, LongConsumer onWork) throws IOException {
        SecureRandom random = held.random();
        WholeCircuit circuit = schedule.whole();
        WholeCircuit.Entry entry = circuit.entryOf(side, held);
        ByteBuffer bits = ByteBuffer.allocate(circuit.shape().inputs(side));
        // Sets are hashed under the salt, so neither party may choose it.
        byte[] salt = schedule.question().suite() == Suite.V1
                ? uncommittedSalt(side, link, random)
                : new Simultaneous(side, link, Prg.seededBy(random)).toss();
        entry.enter().accept(new CountingGates(salt, random, bits::put));

        Security security = schedule.question().agreement().security();
        byte[] output = switch (security.level()) {
            case SEMI_HONEST -> SemiHonest.run(circuit, side, bits.array(), link, random);
            case COVERT ->
                Covert.run(
                        new Covert.Setting(circuit, security.circuits(), schedule.digest(0), held.signatures(), onWork),
                        side,
                        bits.array(),
                        link,
                        random);
            case MALICIOUS -> Malicious.run(circuit, side, bits.array(), link, random);
        };
        link.flush(); // If the output is a refusal, the other party is to have it too.
        return entry.reader().read(output);
    }

    /** The party that speaks last can pick among salts, which is why suite 1 does not run sets against a cheat. */
    private static byte[] uncommittedSalt(Side side, Link link, SecureRandom random) {
        byte[] ours = Prg.seededBy(random).next(NONCE_BYTES);
        link.send(ours);
        byte[] theirs = link.receive(NONCE_BYTES);
        return side == Side.GARBLER
                ? Sha256.of("blindstrand salt", ours, theirs)
                : Sha256.of("blindstrand salt", theirs, ours);
    }
}
