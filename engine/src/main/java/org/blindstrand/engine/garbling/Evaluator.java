package org.blindstrand.engine.garbling;

import java.security.SecureRandom;
import java.util.Objects;
import org.blindstrand.engine.channel.Link;
import org.blindstrand.engine.crypto.HalfGateHash;
import org.blindstrand.engine.gates.NumberGates;
import org.blindstrand.engine.gates.SemiHonestGates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;
import org.blindstrand.engine.ot.OtReceiver;
import org.jspecify.annotations.Nullable;

/** The semi-honest evaluator, for a {@link Garbler}. */
public final class Evaluator extends HalfGateEvaluator implements SemiHonestGates {
    private final byte[] salt;
    private final SecureRandom secrets;
    private final OtReceiver transfers;
    private final NumberEvaluator numbers;

    /** Sets up with the garbler. */
    public Evaluator(Link link, SecureRandom secureRandom) {
        this(link, secureRandom, link.receive(SALT_BYTES));
    }

    private Evaluator(Link link, SecureRandom secureRandom, byte[] salt) {
        super(link, new HalfGateHash(salt, MAX_LANES));
        this.salt = salt;
        secrets = secureRandom;
        transfers = new OtReceiver(link, secureRandom);
        numbers = new NumberEvaluator(link, salt);
    }

    @Override
    public byte[] salt() {
        return salt.clone();
    }

    @Override
    public SecureRandom secrets() {
        return secrets;
    }

    @Override
    public void input(Side owner, byte @Nullable [] bits, Wires out, int count) {
        if (owner == Side.EVALUATOR) {
            transfers.extend(Objects.requireNonNull(bits), out.words(), count);
        } else {
            link.receiveWords(out.words(), 0, 2 * count);
        }
    }

    @Override
    public void inputKnown(byte @Nullable [] values, Wires out, int count) {}

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        link.receiveWords(rows, 0, 2 * lanes);
        openHalf(a.words(), out.words(), lanes);
    }

    @Override
    public boolean share(Wires wires, int index) {
        return Labels.colour(wires, index);
    }

    @Override
    public NumberGates numbers() {
        return numbers;
    }
}
