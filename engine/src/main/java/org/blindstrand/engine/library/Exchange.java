package org.blindstrand.engine.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ByteChannel;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.channel.Link;
import org.blindstrand.engine.covert.Covert;
import org.blindstrand.engine.covert.Judge;
import org.blindstrand.engine.crypto.Sha256;
import org.blindstrand.engine.garbling.SemiHonest;
import org.blindstrand.engine.garbling.TwoRow;
import org.blindstrand.engine.gates.Circuit;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;
import org.blindstrand.engine.malicious.Malicious;
import org.blindstrand.engine.program.Inputs;
import org.blindstrand.engine.program.Program;
import org.blindstrand.engine.program.Tally;
import org.blindstrand.engine.terms.Agreement;

/** A compiled computation under one protocol: what passes between the parties, from the first byte to the last. */
final class Exchange implements Circuit {
    /** The responder speaks last, so that it may read ahead without taking what follows the run. */
    private static final byte[] FAREWELL = {0};

    private final Program program;
    private final Shape shape;
    private final Protocol protocol;
    private final byte[] digest;

    Exchange(Program program, byte[] programDigest, Set<Role> recipients, Protocol protocol) {
        this.program = program;
        this.protocol = protocol;
        Tally tally = program.tally();
        shape = new Shape(
                (int) tally.garblerInputs(),
                (int) tally.evaluatorInputs(),
                tally.ands(),
                tally.constants(),
                (int) tally.outputs(),
                recipients.contains(Role.PROPOSER),
                recipients.contains(Role.RESPONDER));
        if (isGuarded() && tally.garblerInputs() + tally.evaluatorInputs() > Agreement.MOST_WHOLE_INPUTS) {
            throw new InvalidInputException("at this level of security the inputs may have at most "
                    + Agreement.MOST_WHOLE_INPUTS + " bits in all");
        }
        digest = Sha256.of(
                "blindstrand computation " + Party.PROTOCOL_VERSION + " " + protocol,
                programDigest,
                new byte[] {(byte) (shape.toGarbler() ? 1 : 0), (byte) (shape.toEvaluator() ? 1 : 0)});
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public Wires run(Gates gates) {
        return program.run(gates);
    }

    long bytes() {
        return 2 * Sha256.BYTES
                + FAREWELL.length
                + switch (protocol.kind) {
                    case SEMI_HONEST -> SemiHonest.bytes(this);
                    case TWO_ROW -> TwoRow.bytes(shape, program.tally().xors());
                    case COVERT -> Covert.bytes(shape, protocol.circuits);
                    case MALICIOUS -> Malicious.bytes(shape);
                };
    }

    boolean convicts(byte[] evidence) {
        return protocol.kind == Protocol.Kind.COVERT
                && Judge.convicts(this, protocol.circuits, digest, evidence, protocol.signatures);
    }

    /** Returns the output bits, or none to a side that is due none. */
    byte[] play(Side side, Inputs inputs, ByteChannel channel, Duration patience, SecureRandom random)
            throws IOException {
        byte[] whole = {};
        if (isGuarded()) {
            whole = inputs.next(shape.inputs(side));
            inputs.finish();
        }

        try (Link link = new Link(channel, patience, side == Side.EVALUATOR, _ -> {})) {
            link.send(digest);
            if (!Arrays.equals(digest, link.receive(digest.length))) {
                throw new IOException("the other party has another computation, protocol or version");
            }
            byte[] outputs = switch (protocol.kind) {
                case SEMI_HONEST -> SemiHonest.stream(this, side, inputs, link, random);
                case TWO_ROW -> TwoRow.run(this, side, inputs, link, random);
                case COVERT ->
                    Covert.run(
                            new Covert.Setting(this, protocol.circuits, digest, protocol.signatures, _ -> {}),
                            side,
                            whole,
                            link,
                            random);
                case MALICIOUS -> Malicious.run(this, side, whole, link, random);
            };
            inputs.finish();
            if (side == Side.EVALUATOR) {
                link.send(FAREWELL);
                link.flush();
            } else {
                link.receive(FAREWELL.length);
            }
            return outputs;
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** These protocols fix all inputs before the first gate. */
    private boolean isGuarded() {
        return protocol.kind == Protocol.Kind.COVERT || protocol.kind == Protocol.Kind.MALICIOUS;
    }
}
