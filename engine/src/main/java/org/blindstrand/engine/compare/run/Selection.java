package org.blindstrand.engine.compare.run;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.terms.Output;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Top;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.gates.Gates;

/**
 * The choice of each record's k best. A whole run makes it with these gates, by which stored evidence is judged, and any other in a
 * {@link NearestUnit}.
 *
 * @param scores holds every score, and both signs
 * @param noScore marks a pair that is never chosen, if the terms have such pairs
 * @param among the side whose records are the candidates
 */
record Selection(Range scores, OptionalLong noScore, Role among, int candidates, int k) {
    /** Makes the choice for each record of the other side in turn, given its pairs. Returns the answers in the order of the tile's pairs. */
    List<Answer<Scalar>> inTile(Tile tile, Function<List<Integer>, List<Answer<Scalar>>> choice) {
        SortedMap<Integer, Answer<Scalar>> answers = new TreeMap<>();
        for (List<Integer> pairs : tile.pairsOfEach(among.other())) {
            Iterator<Answer<Scalar>> chosen = choice.apply(pairs).iterator();
            pairs.forEach(pair -> answers.put(pair, chosen.next()));
        }
        return List.copyOf(answers.values());
    }

    /** Returns an answer for each candidate. */
    List<Answer<Scalar>> choose(Gates gates, List<Answer<Scalar>> answers) {
        List<Scalar> ofRecord = answers.stream()
                .map(answer -> answer.get(Output.SCORE).orElseThrow())
                .toList();
        Bus words = new Bus(gates, scores.width(), candidates);
        for (int candidate = 0; candidate < candidates; candidate++) {
            KernelBuilder widen = new KernelBuilder();
            Word score = new Words(widen).read(0, ofRecord.get(candidate).range());
            for (int bit = 0; bit < scores.width(); bit++) {
                widen.writeBit(1, score.bit(bit).invertedIf(bit == scores.width() - 1));
            }
            widen.build().run(gates, 1, ofRecord.get(candidate).wires(), words.at(candidate));
        }
        return chooseFrom(gates, words);
    }

    private List<Answer<Scalar>> chooseFrom(Gates gates, Bus words) {
        var best =
                new Scalar(Top.of(gates, words, scores.width(), candidates, k).at(0), Range.upTo(1), candidates);
        Scalar chosen = noScore.isPresent() ? withScore(gates, best, words) : best;
        return IntStream.range(0, candidates)
                .mapToObj(candidate -> Answer.of(Output.NEAREST, chosen.lane(candidate)))
                .toList();
    }

    /** Pairs without a score rank last, so they are among the best only where fewer than k have one. */
    private Scalar withScore(Gates gates, Scalar best, Bus sortable) {
        long least = noScore.orElseThrow() + 1 + (1L << (scores.width() - 1));
        return Scalar.compute(
                gates,
                List.of(best, new Scalar(sortable.at(0), Range.unsigned(scores.width()), candidates)),
                (words, found) -> words.min(
                        found.getFirst(), words.either(words.atLeast(found.getLast(), words.constant(least)), 1, 0)));
    }

    /** The bits that it takes to number the sets of k candidates, or of up to k if some may have no score. */
    int resultBits() {
        BigInteger sets = BigInteger.ONE;
        BigInteger smaller = BigInteger.ZERO;
        for (int taken = 0; taken < Math.min(k, candidates); taken++) {
            smaller = smaller.add(sets);
            sets = sets.multiply(BigInteger.valueOf(candidates - taken)).divide(BigInteger.valueOf(taken + 1));
        }
        return (noScore.isPresent() ? sets.add(smaller) : sets)
                .subtract(BigInteger.ONE)
                .bitLength();
    }
}
