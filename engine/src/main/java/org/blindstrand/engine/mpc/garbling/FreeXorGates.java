package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.KnownGates;
import org.blindstrand.engine.mpc.gates.LookupGates;
import org.blindstrand.engine.mpc.gates.NumberGates;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/**
 * One party's garbled gates with free XOR (Kolesnikov, Schneider, ICALP 2008), streamed through the channel. The garbler's
 * wire holds its label for 0, and the label for 1 is that ⊕ Δ. The evaluator's holds the one label that stands for its value.
 */
public final class FreeXorGates implements SharedGates {
    /** Gives input wires their labels, as {@link Gates#input} does. */
    public interface Inputs {
        void enter(Role owner, byte @Nullable [] bits, Wires out, int count);
    }

    /** Fills labels with fresh random ones, which both parties then have. */
    private final ObjIntConsumer<long[]> fresh;

    /** Δ in every lane. The evaluator has zeros, since NOT changes only the garbler's reading of a label. */
    private final long[] delta;

    private final AndScheme ands;
    private final Inputs inputs;
    private @Nullable KnownGates known;
    private @Nullable NumberGates numbers;
    private @Nullable LookupGates lookups;

    private FreeXorGates(ObjIntConsumer<long[]> fresh, long[] offset, AndScheme ands, Inputs inputs) {
        this.fresh = fresh;
        this.delta = Labels.repeated(offset);
        this.ands = ands;
        this.inputs = inputs;
    }

    /** The lowest bit of Δ must be 1. */
    public static FreeXorGates garbler(Link link, Prg random, long[] offset, AndScheme ands, Inputs inputs) {
        return new FreeXorGates(
                (labels, count) -> Labels.sendRandom(link, random, labels, count), offset, ands, inputs);
    }

    public static FreeXorGates evaluator(Link link, AndScheme ands, Inputs inputs) {
        return new FreeXorGates((labels, count) -> link.receiveWords(labels, 0, 2 * count), new long[2], ands, inputs);
    }

    /** Adds the gates that rely on an honest garbler. */
    FreeXorGates with(KnownGates knownGates, NumberGates numberGates, LookupGates lookupGates) {
        lookups = lookupGates;
        known = knownGates;
        numbers = numberGates;
        return this;
    }

    @Override
    public KnownGates known() {
        return Objects.requireNonNullElseGet(known, SharedGates.super::known);
    }

    @Override
    public NumberGates numbers() {
        return Objects.requireNonNullElseGet(numbers, SharedGates.super::numbers);
    }

    @Override
    public LookupGates lookups() {
        return Objects.requireNonNullElseGet(lookups, SharedGates.super::lookups);
    }

    @Override
    public int lanes() {
        return Labels.LANES;
    }

    @Override
    public Wires allocate(int count) {
        return Labels.allocate(count);
    }

    @Override
    public void input(Role owner, byte @Nullable [] bits, Wires out, int count) {
        inputs.enter(owner, bits, out, count);
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        fresh.accept(wordsOf(out), lanes);
        if (value) {
            not(out, out, lanes);
        }
    }

    @Override
    public void not(Wires a, Wires out, int lanes) {
        Labels.xor(wordsOf(a), delta, wordsOf(out), lanes);
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        Labels.xor(wordsOf(a), wordsOf(b), wordsOf(out), lanes);
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        ands.and(wordsOf(a), wordsOf(b), wordsOf(out), lanes);
    }

    /** The label's colour. */
    @Override
    public boolean share(Wires wires, int index) {
        return (wordsOf(wires)[2 * index] & 1) == 1;
    }
}
