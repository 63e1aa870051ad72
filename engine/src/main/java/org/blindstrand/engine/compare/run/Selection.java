package org.blindstrand.engine.compare.run;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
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
 * The circuit that picks a row's k best from its scores, which both parties hold as shares and never open.
 *
 * @param scores holds every score, and both signs
 */
record Selection(Range scores, int columns, int k) {
    /** Returns an answer for each column. Each party passes only its own widened shares. */
    List<Answer<Scalar>> choose(Gates gates, Map<Role, long[]> shares) {
        int width = scores.width();
        Bus words = Bus.inputWords(gates, Role.PROPOSER, shares.get(Role.PROPOSER), width, columns);
        Bus others = Bus.inputWords(gates, Role.RESPONDER, shares.get(Role.RESPONDER), width, columns);
        KernelBuilder join = new KernelBuilder();
        for (int bit = 0; bit < width; bit++) {
            // With the sign inverted, scores sort as unsigned words.
            join.writeBit(0, join.xor(join.readBit(0), join.readBit(1)).invertedIf(bit == width - 1));
        }
        join.build().run(gates, columns, words.at(0), others.at(0));
        return chooseFrom(gates, words);
    }

    /** The same, for scores that are in the circuit. */
    List<Answer<Scalar>> choose(Gates gates, List<Answer<Scalar>> answers) {
        List<Scalar> row = answers.stream()
                .map(answer -> answer.get(Output.SCORE).orElseThrow())
                .toList();
        Bus words = new Bus(gates, scores.width(), columns);
        for (int column = 0; column < columns; column++) {
            KernelBuilder widen = new KernelBuilder();
            Word score = new Words(widen).read(0, row.get(column).range());
            for (int bit = 0; bit < scores.width(); bit++) {
                widen.writeBit(1, score.bit(bit).invertedIf(bit == scores.width() - 1));
            }
            widen.build().run(gates, 1, row.get(column).wires(), words.at(column));
        }
        return chooseFrom(gates, words);
    }

    private List<Answer<Scalar>> chooseFrom(Gates gates, Bus words) {
        Bus chosen = Top.of(gates, words, scores.width(), columns, k);
        return IntStream.range(0, columns)
                .mapToObj(column -> Answer.of(Output.NEAREST, new Scalar(chosen.at(column), Range.upTo(1))))
                .toList();
    }

    /** The bits that it takes to number the sets of k columns. */
    int resultBits() {
        BigInteger sets = BigInteger.ONE;
        for (int taken = 0; taken < Math.min(k, columns); taken++) {
            sets = sets.multiply(BigInteger.valueOf(columns - taken)).divide(BigInteger.valueOf(taken + 1));
        }
        return sets.subtract(BigInteger.ONE).bitLength();
    }
}
