package org.blindstrand.bench.workloads;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.blindstrand.engine.library.Computation;

/** A computation, and a way to put it to the test. */
public interface Task {
    /** Both parties' inputs, and a judge of the outputs that uses none of the engine's code. */
    record Instance(List<BigInteger> proposer, List<BigInteger> responder, Predicate<List<BigInteger>> isRight) {
        static Instance of(List<BigInteger> proposer, List<BigInteger> responder, BigInteger answer) {
            return new Instance(proposer, responder, List.of(answer)::equals);
        }
    }

    Computation computation();

    Instance instance(Random random);
}
