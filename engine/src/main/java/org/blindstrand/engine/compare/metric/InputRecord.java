package org.blindstrand.engine.compare.metric;

import java.security.SecureRandom;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Codes;
import org.blindstrand.engine.mpc.circuit.Features;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.gates.Gates;
import org.jspecify.annotations.Nullable;

/** One party's record as a circuit sees it: a public length, and either its owner's symbols or their wires. */
public final class InputRecord {
    /** How many wires enter at a time, so that memory does not follow a genome's length. */
    private static final int WIRES_PER_CHUNK = 1 << 16;

    /** Kept wires enter by a mere copy, and many pairs have theirs at once. */
    private static final int KEPT_WIRES_PER_CHUNK = 1 << 13;

    /**
     * What only the owner knows.
     *
     * @param salt random bytes that both parties know, and that are new for each run
     * @param random the owner's own randomness, for a record that needs padding
     */
    @SuppressWarnings("ArrayRecordComponent") // Inputs are never compared.
    public record Own(byte[] codes, byte[] salt, SecureRandom random) {}

    private final Role owner;
    private final int length;
    private final @Nullable Own own;
    private final int wiresPerChunk;
    private final @Nullable Bus codes;
    private final @Nullable Bus kept;
    private final @Nullable Scalar keptTotal;

    /** A party that is not the owner passes nothing of its own. */
    public InputRecord(Role owner, int length, @Nullable Own own) {
        this(owner, length, own, WIRES_PER_CHUNK);
    }

    InputRecord(Role owner, int length, @Nullable Own own, int wiresPerChunk) {
        this(owner, length, own, wiresPerChunk, null, null, null);
    }

    private InputRecord(
            Role owner,
            int length,
            @Nullable Own own,
            int wiresPerChunk,
            @Nullable Bus codes,
            @Nullable Bus kept,
            @Nullable Scalar keptTotal) {
        this.owner = owner;
        this.length = length;
        this.own = own;
        this.wiresPerChunk = wiresPerChunk;
        this.codes = codes;
        this.kept = kept;
        this.keptTotal = keptTotal;
    }

    /** A record whose codes are in the circuit already. */
    public static InputRecord ofCodes(Role owner, int length, Bus codes) {
        return new InputRecord(owner, length, null, KEPT_WIRES_PER_CHUNK, codes, null, null);
    }

    public int length() {
        return length;
    }

    public Role owner() {
        return owner;
    }

    /** Of a record whose codes are in the circuit. */
    public Bus codes() {
        return Objects.requireNonNull(codes);
    }

    public Optional<Own> own() {
        return Optional.ofNullable(own);
    }

    /** The record that its owner derives from this one, in the clear. */
    InputRecord mapped(UnaryOperator<byte[]> map) {
        return new InputRecord(
                owner, length, own == null ? null : new Own(map.apply(own.codes()), own.salt(), own.random()));
    }

    /** The wires of its codes, which enter now unless they are in the circuit already. */
    Bus codeWires(Gates gates, int symbols) {
        return codes != null ? codes : Codes.enter(gates, owner, own == null ? null : own.codes(), symbols, length);
    }

    /** Enters every symbol. The record that is returned must be entered by a like entrance and in the same direction. */
    public InputRecord kept(Gates gates, Features.Entrance entrance, boolean reversed, @Nullable Scalar total) {
        Bus wires = new Bus(gates, entrance.width(), length);
        int chunk = chunk(entrance.width());
        gates.inChunks(
                length,
                chunk,
                (first, count) ->
                        enter(gates, entrance, first, count, reversed, wires.at(place(first, count, reversed))));
        return new InputRecord(owner, length, null, Math.min(wiresPerChunk, KEPT_WIRES_PER_CHUNK), null, wires, total);
    }

    /** The sum over all symbols that was kept with their wires. */
    public Optional<Scalar> keptTotal() {
        return Optional.ofNullable(keptTotal);
    }

    /** How many symbols to enter at a time, if each takes so many wires. */
    public int chunk(int wiresPerSymbol) {
        return Math.clamp(wiresPerChunk / Math.max(1, wiresPerSymbol), 1, Math.max(1, length));
    }

    /** Enters the symbols from index {@code first}, the last of them first if {@code reversed}. */
    public void enter(
            Gates gates, Features.Entrance entrance, int first, int count, boolean reversed, Bus.Slice target) {
        if (kept != null) {
            kept.at(place(first, count, reversed)).copyTo(target, count);
            return;
        }
        if (codes != null) {
            entrance.decode(
                    gates,
                    reversed
                            ? Codes.backwards(gates, codes.at(first), codes.width(), count)
                                    .at(0)
                            : codes.at(first),
                    count,
                    target);
            return;
        }
        byte[] piece = null;
        if (own != null) {
            piece = new byte[count];
            for (int i = 0; i < count; i++) {
                piece[reversed ? count - 1 - i : i] = own.codes()[first + i];
            }
        }
        entrance.enter(gates, owner, piece, count, target);
    }

    private int place(int first, int count, boolean reversed) {
        return reversed ? length - first - count : first;
    }
}
