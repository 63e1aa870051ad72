package org.blindstrand.engine.compare.run;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.compare.metric.SequenceCircuit;
import org.blindstrand.engine.compare.terms.Output;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.gates.CleartextGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.lattice.SparseRecord;

/**
 * Runs any metric's own circuit on cleartext gates, under terms that reveal links. Costs, matrices and searches may tell the proposer from
 * the responder, so each pair is tried both ways, and the better score counts.
 */
public final class CircuitMatcher implements Matcher<InputRecord.Own> {
    /** So many pairs fill the gates' lanes together. */
    private static final int MOST_AT_ONCE = 16;

    private final PairsCircuit circuit;
    private final SecureRandom random = new SecureRandom();
    private final byte[] salt = new byte[16];

    public CircuitMatcher(ParsedTerms terms) {
        circuit = new PairsCircuit(terms, Abilities.BINARY);
        random.nextBytes(salt);
    }

    /** The gates of one pair of records of that length. Throws an {@link ArithmeticException} if they are past counting. */
    public long gatesOfAPair(int length) {
        Tally oneWay = Tally.of(gates -> circuit.answers(
                gates,
                List.of(caseOf(
                        gates,
                        new InputRecord(Role.PROPOSER, length, null),
                        new InputRecord(Role.RESPONDER, length, null)))));
        return Math.multiplyExact(2, oneWay.inputs() + oneWay.xors() + oneWay.ands() + oneWay.ciphertexts());
    }

    @Override
    public InputRecord.Own prepare(byte[] codes, Optional<SparseRecord> genome, boolean isKept) {
        return new InputRecord.Own(genome.map(SparseRecord::dense).orElse(codes), salt, random);
    }

    @Override
    public long heap(InputRecord.Own record) {
        return record.codes().length;
    }

    @Override
    public void compare(InputRecord.Own one, List<InputRecord.Own> others, Found found) {
        var gates = new CleartextGates(Gates.LEAST_LANES);
        int place = 0;
        while (place < others.size()) {
            int first = place;
            List<PairsCircuit.Case> cases = new ArrayList<>();
            long wires = 0;
            while (place < Math.min(others.size(), first + MOST_AT_ONCE) && wires < SequenceCircuit.MOST_KEPT_WIRES) {
                InputRecord.Own other = others.get(place++);
                cases.add(caseOf(gates, as(Role.PROPOSER, one), as(Role.RESPONDER, other)));
                cases.add(caseOf(gates, as(Role.PROPOSER, other), as(Role.RESPONDER, one)));
                wires += keptWires(one) + keptWires(other);
            }
            List<Answer<Scalar>> answers = circuit.answers(gates, cases);
            IntStream.range(0, answers.size() / 2)
                    .forEach(pair -> answers.subList(2 * pair, 2 * pair + 2).stream()
                            .filter(answer -> open(gates, answer, Output.WITHIN) == 1)
                            .mapToLong(answer -> open(gates, answer, Output.SCORE))
                            .max()
                            .ifPresent(score -> found.link(first + pair, score, NO_SITES)));
        }
    }

    private PairsCircuit.Case caseOf(Gates gates, InputRecord rows, InputRecord columns) {
        return new PairsCircuit.Case(
                circuit.enter(gates, rows).getFirst(),
                circuit.enter(gates, columns),
                PricedBand.decisive(circuit, rows.length(), columns.length()));
    }

    private InputRecord as(Role role, InputRecord.Own record) {
        return new InputRecord(role, length(record), record);
    }

    private long keptWires(InputRecord.Own record) {
        return circuit.metric().keptWires(circuit.abilities(), Role.RESPONDER, length(record));
    }

    private int length(InputRecord.Own record) {
        return circuit.metric().encoder().publicLength(record.codes());
    }

    private static long open(CleartextGates gates, Answer<Scalar> answer, Output output) {
        Scalar scalar = answer.get(output).orElseThrow();
        return scalar.range().decode(scalar.share(gates));
    }
}
