package org.blindstrand.engine.protocol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.blindstrand.engine.ChangedShareException;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.circuit.Bit;
import org.blindstrand.engine.circuit.Bus;
import org.blindstrand.engine.circuit.Codes;
import org.blindstrand.engine.circuit.Kernel;
import org.blindstrand.engine.circuit.KernelBuilder;
import org.blindstrand.engine.circuit.Range;
import org.blindstrand.engine.circuit.Scalar;
import org.blindstrand.engine.circuit.Word;
import org.blindstrand.engine.circuit.Words;
import org.blindstrand.engine.crypto.Prg;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;
import org.blindstrand.engine.guest.Field;
import org.blindstrand.engine.guest.GuestShare;
import org.blindstrand.engine.guest.JoinedInput;
import org.blindstrand.engine.metric.Strand;
import org.blindstrand.engine.terms.Agreement;
import org.jspecify.annotations.Nullable;

/**
 * The whole circuit when a side is a guest, whose records both nodes hold as shares (after Carter, Mood, Traynor,
 * Butler: Secure Outsourced Garbled Circuit Evaluation for Mobile Devices, USENIX Security 2013). Both nodes get all
 * that comes out: whether the shares were intact, and then each side's result under that side's pad.
 */
final class GuestsCircuit extends WholeCircuit {
    private static final Kernel KEEP_IF = keepIf();

    private final Agreement agreement;
    private final int bits;
    private final Shape shape;

    /** What a node knows. A lab masks its own result with a pad that nobody else has. */
    private record Known(Side node, Held held, GuestShare labsSeed) {}

    GuestsCircuit(Schedule schedule, Tile all) {
        super(schedule, all);
        agreement = schedule.question().agreement();
        bits = Codes.width(agreement.measure().symbols().size());
        if (agreement.guests().stream().anyMatch(guest -> symbols(guest) * bits > Agreement.MOST_WHOLE_INPUTS)) {
            throw tooManyInputs();
        }
        CountingGates counter = new CountingGates();
        run(counter, null);
        shape = shapeOf(counter, outputBits(), true, true);
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public Wires run(Gates gates) {
        return run(gates, null);
    }

    /** A lab reads its result, and a guest's node the guest's masked result. */
    @Override
    Entry entryOf(Side side, Held held) {
        var seed = new GuestShare(Prg.seededBy(held.random()).next(Prg.SEED_BYTES));
        return new Entry(gates -> run(gates, new Known(side, held, seed)), output -> {
            if (output[0] != 1) {
                throw new ChangedShareException();
            }
            long[] words = isGuest(side) ? new long[words(side)] : seed.pad(words(side));
            for (int i = 0; i < words.length * Field.BITS; i++) {
                words[i / Field.BITS] ^= (long) output[firstBit(side) + i] << (i % Field.BITS);
            }
            return Arrays.stream(words).boxed().toList();
        });
    }

    private Wires run(Gates gates, @Nullable Known known) {
        Map<Side, JoinedInput> guests = new EnumMap<>(Side.class);
        List<List<List<Strand>>> records = new ArrayList<>();
        for (Side side : Side.values()) {
            if (isGuest(side)) {
                var joined = new JoinedInput(
                        gates,
                        bits,
                        symbols(side),
                        known == null ? Map.of() : Map.of(known.node(), share(known, side)));
                guests.put(side, joined);
                records.add(lengths(side)
                        .mapToObj(
                                length -> schedule.question().strandsOf(gates, side, length, joined.nextRecord(length)))
                        .toList());
            } else {
                records.add(enter(
                        gates,
                        side,
                        known != null && known.node() == side ? known.held().records() : null));
            }
        }
        Bus intact = new Bus(gates, 1, 1);
        gates.constant(true, intact.vector(0), 1);
        guests.values().forEach(guest -> guest.check(intact));

        Bus numbers = widen(gates, answers(gates, records.getFirst(), records.getLast()));
        Wires outputs = gates.allocate(outputBits());
        intact.vector(0).copyTo(0, outputs, 0, 1);
        for (Side side : Side.values()) {
            Bus result = resultOf(gates, side, numbers, guests.get(side));
            KEEP_IF.run(
                    gates,
                    words(side),
                    result.at(0),
                    Field.repeated(gates, intact.at(0), words(side)).at(0));
            mask(gates, side, result, known);
            for (int i = 0; i < words(side) * Field.BITS; i++) {
                result.vector(i % Field.BITS).copyTo(i / Field.BITS, outputs, firstBit(side) + i, 1);
            }
        }
        return outputs;
    }

    /** A guest's begins with a tag. */
    private Bus resultOf(Gates gates, Side side, Bus numbers, @Nullable JoinedInput guest) {
        Bus result = new Bus(gates, Field.BITS, words(side));
        numbers.at(0).copyTo(result.at(guest == null ? 0 : 1), numbersDue(side));
        if (guest != null) {
            long[] heading = headingOf(side);
            Bus message = new Bus(gates, Field.BITS, heading.length + numbersDue(side));
            Field.constants(gates, heading).at(0).copyTo(message.at(0), heading.length);
            numbers.at(0).copyTo(message.at(heading.length), numbersDue(side));
            guest.tagOf(message.at(0), heading.length + numbersDue(side)).at(0).copyTo(result.at(0), 1);
        }
        return result;
    }

    /** What the tag covers before the numbers. An answering guest knows all the lengths from its briefing. */
    private long[] headingOf(Side guest) {
        return guest == Side.GARBLER && schedule.question().suite() != Suite.V1
                ? GuestShare.digestOf(schedule.lengths(Side.EVALUATOR))
                : new long[0];
    }

    private void mask(Gates gates, Side side, Bus result, @Nullable Known known) {
        for (Side node : isGuest(side) ? List.of(Side.values()) : List.of(side)) {
            long[] pad = null;
            if (known != null && known.node() == node) {
                pad = (isGuest(side) ? share(known, side) : known.labsSeed()).pad(words(side));
            }
            Field.addTo(gates, result, Field.enter(gates, node, pad, words(side)), words(side));
        }
    }

    private static Bus widen(Gates gates, List<Scalar> answers) {
        Bus words = new Bus(gates, Field.BITS, answers.size());
        Map<Range, Kernel> kernels = new HashMap<>();
        for (int i = 0; i < answers.size(); i++) {
            kernels.computeIfAbsent(answers.get(i).range(), GuestsCircuit::widening)
                    .run(gates, 1, answers.get(i).wires(), words.at(i));
        }
        return words;
    }

    private static Kernel widening(Range range) {
        KernelBuilder kernel = new KernelBuilder();
        Word number = new Words(kernel).read(0, range);
        IntStream.range(0, Field.BITS).forEach(bit -> kernel.writeBit(1, number.bit(bit)));
        return kernel.build();
    }

    private static Kernel keepIf() {
        KernelBuilder kernel = new KernelBuilder();
        Bit condition = kernel.readBit(1);
        IntStream.range(0, Field.BITS).forEach(_ -> kernel.writeBit(0, kernel.and(condition, kernel.readBit(0))));
        return kernel.build();
    }

    private static GuestShare share(Known known, Side guest) {
        return Objects.requireNonNull(known.held().shares().get(guest), "a guest's share is missing");
    }

    private boolean isGuest(Side side) {
        return agreement.guests().contains(side);
    }

    private IntStream lengths(Side side) {
        return IntStream.range(0, all.records(side).size()).map(record -> schedule.length(side, record));
    }

    private long symbols(Side side) {
        return lengths(side).asLongStream().sum();
    }

    private int numbersDue(Side side) {
        return agreement.reveal().isDue(side) ? all.pairs() * agreement.reveal().outputs() : 0;
    }

    private int words(Side side) {
        return numbersDue(side) + (isGuest(side) ? 1 : 0);
    }

    private int firstBit(Side side) {
        return 1 + (side == Side.GARBLER ? 0 : Field.BITS * words(Side.GARBLER));
    }

    private int outputBits() {
        return firstBit(Side.EVALUATOR) + Field.BITS * words(Side.EVALUATOR);
    }
}
