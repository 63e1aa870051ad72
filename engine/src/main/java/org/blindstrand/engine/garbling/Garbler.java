package org.blindstrand.engine.garbling;

import java.security.SecureRandom;
import java.util.Objects;
import org.blindstrand.engine.channel.Link;
import org.blindstrand.engine.crypto.HalfGateHash;
import org.blindstrand.engine.crypto.Prg;
import org.blindstrand.engine.gates.NumberGates;
import org.blindstrand.engine.gates.SemiHonestGates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;
import org.blindstrand.engine.ot.OtSender;
import org.jspecify.annotations.Nullable;

/** The semi-honest garbler: half-gates, inputs as they are needed, and the gates that rely on its own honesty. */
public final class Garbler extends HalfGateGarbler implements SemiHonestGates {
    private final byte[] salt;
    private final SecureRandom secrets;
    private final OtSender transfers;
    private final NumberGarbler numbers;

    /** Draws the run's secrets, and sets up with the evaluator. */
    public Garbler(Link link, SecureRandom secureRandom) {
        byte[] drawn = Prg.seededBy(secureRandom).next(SALT_BYTES);
        long[] offset = {secureRandom.nextLong() | 1, secureRandom.nextLong()};
        this(link, secureRandom, drawn, offset);
    }

    private Garbler(Link link, SecureRandom secureRandom, byte[] salt, long[] offset) {
        super(link, Prg.seededBy(secureRandom), offset, new HalfGateHash(salt, MAX_LANES));
        this.salt = salt;
        secrets = secureRandom;
        link.send(salt);
        transfers = new OtSender(link, secureRandom, offset[0], offset[1]);
        numbers = new NumberGarbler(link, random, salt, Offsets.ofBits(offset[0], offset[1]));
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
        long[] labels = out.words();
        if (owner == Side.EVALUATOR) {
            transfers.extend(labels, count);
            return;
        }
        byte[] own = Objects.requireNonNull(bits);
        Labels.sendRandom(link, random, labels, count);
        for (int i = 0; i < 2 * count; i++) {
            labels[i] ^= delta[i % 2] & -own[i / 2];
        }
    }

    @Override
    public void inputKnown(byte @Nullable [] values, Wires out, int count) {
        byte[] own = Objects.requireNonNull(values);
        for (int i = 0; i < count; i++) {
            out.words()[2 * i] = Byte.toUnsignedInt(own[i]);
        }
    }

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        long[] values = known.words();
        for (int lane = 0; lane < lanes; lane++) {
            long mask = -bits[(int) values[2 * lane]];
            knownBits[2 * lane] = mask;
            knownBits[2 * lane + 1] = mask;
        }
        garblerHalf(a.words(), out.words(), lanes);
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
