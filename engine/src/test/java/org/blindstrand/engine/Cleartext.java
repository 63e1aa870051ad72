package org.blindstrand.engine;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.List;
import java.util.function.Function;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.run.Answer;
import org.blindstrand.engine.compare.run.PairsCircuit;
import org.blindstrand.engine.compare.terms.Output;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.gates.CleartextGates;
import org.blindstrand.engine.mpc.gates.Gates;

/** Runs circuits on the cleartext back end. */
public final class Cleartext {
    private Cleartext() {}

    public static long valueOf(Function<Gates, Scalar> circuit) {
        return valueOf(Gates.LEAST_LANES, circuit);
    }

    public static long valueOf(int lanes, Function<Gates, Scalar> circuit) {
        var gates = new CleartextGates(lanes);
        Scalar scalar = circuit.apply(gates);
        return scalar.range().decode(scalar.share(gates));
    }

    /** On any back end. */
    public static Scalar answer(PairsCircuit pairs, Gates gates, byte[] rows, byte[] columns, Band band) {
        var pair = new PairsCircuit.Case(
                pairs.enter(gates, new InputRecord(Role.PROPOSER, band.rows(), own(rows)))
                        .getFirst(),
                pairs.enter(gates, new InputRecord(Role.RESPONDER, band.columns(), own(columns))),
                band);
        Answer<Scalar> answer = pairs.answers(gates, List.of(pair)).getFirst();
        return answer.get(Output.WITHIN).or(() -> answer.get(Output.SCORE)).orElseThrow();
    }

    public static InputRecord.Own own(byte[] codes) {
        return codes == null ? null : new InputRecord.Own(codes, new byte[16], new SecureRandom());
    }

    public static byte[] encode(ParsedTerms parsed, String text) {
        return parsed.symbols().encode(text.getBytes(StandardCharsets.ISO_8859_1));
    }
}
