package org.blindstrand.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleBiFunction;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Sites;

/**
 * A comparison of generated records.
 *
 * @param length the symbols, or the variants, in each record
 * @param oracle gives a pair's right answer in the clear, with none of the engine's code. Yes is 1 and no is 0. A pair that is no link is NaN.
 */
record Workload(
        Map<String, Object> terms,
        Generator generator,
        int length,
        int rows,
        int columns,
        ToDoubleBiFunction<String, String> oracle) {
    record Inputs(Map<String, Object> terms, List<String> proposer, List<String> responder, List<Double> answers) {
        Inputs withTerms(Map<String, Object> others) {
            return new Inputs(others, proposer, responder, answers);
        }

        void check(List<PairResult> result) throws IOException {
            List<Double> given = new ArrayList<>(Collections.nCopies(answers.size(), Double.NaN));
            result.forEach(pair -> given.set(pair.proposer() * responder.size() + pair.responder(), numberOf(pair)));
            if (!given.equals(answers)) {
                throw new IOException("The protocol answered " + given + ", but the right answer is " + answers + ".");
            }
        }

        private static double numberOf(PairResult pair) {
            BigDecimal value = pair.value();
            return value != null ? value.doubleValue() : Objects.requireNonNull(pair.within()) ? 1 : 0;
        }
    }

    Workload(Map<String, Object> terms, Generator generator, int length, ToDoubleBiFunction<String, String> oracle) {
        this(terms, generator, length, 1, 1, oracle);
    }

    Workload withLength(int newLength) {
        return new Workload(terms, generator, newLength, rows, columns, oracle);
    }

    Workload withRecords(int newRows, int newColumns) {
        return new Workload(terms, generator, length, newRows, newColumns, oracle).withTerm("maxRecords", newColumns);
    }

    Workload withTerm(String name, Object value) {
        Map<String, Object> newTerms = new HashMap<>(terms);
        newTerms.put(name, value);
        return new Workload(newTerms, generator, length, rows, columns, oracle);
    }

    Workload withOracle(ToDoubleBiFunction<String, String> newOracle) {
        return new Workload(terms, generator, length, rows, columns, newOracle);
    }

    /** The same records, of which only the links are revealed. The oracle must give values, and every pair has sites enough. */
    Workload withLinks(Number threshold, boolean isScore) {
        return withTerm("reveal", Map.of("what", "links", "threshold", threshold))
                .withOracle((a, b) -> {
                    double value = oracle.applyAsDouble(a, b);
                    return (isScore ? value >= threshold.doubleValue() : value <= threshold.doubleValue())
                            ? value
                            : Double.NaN;
                });
    }

    /** A node fills in the minimum of sites, which costs bytes. So the rigs that run the engine alone get it too. */
    Map<String, Object> termsAsOnANode() {
        Terms asked = Terms.parse(terms);
        Terms filled = new Sites(length, length).withMinimum(asked, false);
        return filled.equals(asked)
                ? terms
                : withTerm("reveal", Objects.requireNonNull(filled.toMap().get("reveal")))
                        .terms();
    }

    /** In all pairs together. */
    long sites() {
        return (long) length * rows * columns;
    }

    long cells() {
        return sites() * length;
    }

    Inputs generate() {
        List<String> records = generator.records(rows + columns, length);
        List<String> proposer = records.subList(0, rows);
        List<String> responder = records.subList(rows, records.size());
        List<Double> answers = proposer.stream()
                .flatMap(ours -> responder.stream().map(theirs -> oracle.applyAsDouble(ours, theirs)))
                .toList();
        return new Inputs(termsAsOnANode(), proposer, responder, answers);
    }
}
