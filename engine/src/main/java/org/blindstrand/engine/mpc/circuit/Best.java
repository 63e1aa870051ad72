package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.blindstrand.engine.mpc.gates.Gates;

/**
 * Marks the k largest words in each of many sets at once, as {@link Top} does for one, in few layers. It finds each set's kth largest
 * value from the highest bit down, for four ANDs a bit, and then hands the places that are left to the first words of that value.
 *
 * <p>A word's lane is its {@linkplain #places place} times the number of sets, plus its set.
 */
public final class Best {
    /** So many counts are added in one kernel, whose depth grows only with the logarithm of that. */
    private static final int FAN_IN = 512;

    private final Gates gates;
    private final int sets;
    private final int size;
    private final int k;

    /** For sets of so many words each. */
    public Best(Gates gates, int sets, int size, int k) {
        this.gates = gates;
        this.sets = sets;
        this.size = size;
        this.k = Math.min(k, size);
    }

    /** The place of each word of a set. Adding the second half of the places to the first then joins neighbours, again and again. */
    public static int[] places(int size) {
        int half = Math.ceilDiv(size, 2);
        return size == 1
                ? new int[1]
                : IntStream.of(places(half))
                        .flatMap(place -> IntStream.of(place, half + place))
                        .filter(place -> place < size)
                        .toArray();
    }

    /**
     * Returns a bit for each unsigned word. Ties go to the lower index.
     *
     * @param bitOf gives one bit of every word, and is asked once for each
     * @param never a value that is not marked, and that no word is below
     */
    public Scalar of(int width, IntFunction<Scalar> bitOf, OptionalLong never) {
        // How each word stands to the bits of the kth value that are known so far.
        Scalar above = Scalar.constant(gates, 0);
        Scalar equal = Scalar.constant(gates, 1);
        Scalar isNever = Scalar.constant(gates, never.isPresent() ? 1 : 0);
        for (int bit = width - 1; bit >= 0; bit--) {
            Scalar set = xorAnd(Scalar.constant(gates, 0), equal, bitOf.apply(bit));
            Scalar tooFew = Scalar.compute(
                    gates,
                    List.of(count(xorAnd(above, set, Scalar.constant(gates, 1)))),
                    (words, ahead) -> words.either(words.atLeast(ahead.getFirst(), words.constant(k)), 0, 1));
            Scalar inEachLane = repeated(tooFew);
            above = xorAnd(above, inEachLane, set);
            equal = xorAnd(set, inEachLane, equal);
            long ofNever = (never.orElse(0) >>> bit) & 1;
            isNever = Scalar.compute(
                    gates,
                    List.of(isNever, tooFew),
                    (words, bits) -> words.and(bits.getFirst(), words.xor(bits.getLast(), words.constant(ofNever))));
        }
        Scalar room = Scalar.compute(
                gates,
                List.of(isNever, count(above)),
                (words, found) -> upToK(words.select(
                        found.getFirst().bit(0),
                        words.constant(0),
                        words.subtract(words.constant(k), found.getLast()))));
        Scalar hasRoom = Scalar.compute(
                gates,
                List.of(roomOfEach(equal, room)),
                (words, left) -> words.either(words.equal(left.getFirst(), words.constant(0)), 0, 1));
        return xorAnd(above, equal, hasRoom);
    }

    /** The room that is left at each place, once those before it have taken what they want. */
    private Scalar roomOfEach(Scalar wanted, Scalar room) {
        if (wanted.lanes() == sets) {
            return room;
        }
        Scalar first = roomOfEach(folded(wanted, 2), room);
        int others = wanted.lanes() - first.lanes();
        Scalar second = Scalar.compute(
                gates,
                List.of(part(first, 0, others), part(wanted, 0, others)),
                (words, found) ->
                        upToK(words.max(words.subtract(found.getFirst(), found.getLast()), words.constant(0))));
        return joined(first, second);
    }

    private Scalar count(Scalar bits) {
        return bits.lanes() == sets ? bits : count(folded(bits, Math.min(FAN_IN, bits.lanes() / sets)));
    }

    /** Cuts the places into so many parts, and adds those up. A sum above k is only known to be at least k. */
    private Scalar folded(Scalar counts, int parts) {
        int lanes = Math.ceilDiv(counts.lanes() / sets, parts) * sets;
        int padding = Math.floorMod(-counts.lanes(), lanes);
        Scalar padded = joined(
                counts,
                new Scalar(Bus.zeros(gates, counts.range().width(), padding).at(0), counts.range(), padding));
        List<Scalar> addends = new ArrayList<>();
        for (int first = 0; first < padded.lanes(); first += lanes) {
            addends.add(part(padded, first, lanes));
        }
        return Scalar.compute(gates, List.of("count up to", k), addends, (words, all) -> {
            Word sum = words.sum(all);
            int kept = Range.upTo(k).width();
            Bit fits = words.equal(sum.slice(kept, Long.SIZE), words.constant(0));
            return words.select(
                    fits,
                    sum.slice(0, kept),
                    words.constant(Range.unsigned(kept).high()));
        });
    }

    private Word upToK(Word word) {
        return new Word(Range.upTo(k), word::bit);
    }

    private Scalar xorAnd(Scalar addend, Scalar factor, Scalar other) {
        return Scalar.compute(
                gates,
                List.of(addend, factor, other),
                (words, bits) -> words.xor(bits.get(0), words.and(bits.get(1), bits.get(2))));
    }

    /** Each set's word, in all the lanes of that set. */
    private Scalar repeated(Scalar ofSets) {
        Scalar all = ofSets;
        while (all.lanes() < sets * size) {
            all = joined(all, part(all, 0, Math.min(all.lanes(), sets * size - all.lanes())));
        }
        return all;
    }

    private Scalar joined(Scalar first, Scalar second) {
        int lanes = first.lanes() + second.lanes();
        Bus both = new Bus(gates, first.range().width(), lanes);
        first.wires().copyTo(both.at(0), first.lanes());
        second.wires().copyTo(both.at(first.lanes()), second.lanes());
        return new Scalar(both.at(0), first.range(), lanes);
    }

    private static Scalar part(Scalar whole, int first, int lanes) {
        return new Scalar(whole.lane(first).wires(), whole.range(), lanes);
    }
}
