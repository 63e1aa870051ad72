package org.blindstrand.engine;

import org.blindstrand.engine.covert.Covert;
import org.blindstrand.engine.garbling.SemiHonest;
import org.blindstrand.engine.garbling.TwoRow;
import org.blindstrand.engine.gates.Circuit;
import org.blindstrand.engine.gates.InputBits;
import org.blindstrand.engine.malicious.Malicious;

/** The protocols that run a whole circuit, for tests of what they all promise. */
enum BackEnd {
    TWO_ROW,
    SEMI_HONEST,
    COVERT,
    MALICIOUS;

    Duel.Protocol running(Circuit circuit) {
        return (side, input, link, random) -> switch (this) {
            case TWO_ROW -> TwoRow.run(circuit, side, InputBits.of(input), link, random);
            case SEMI_HONEST -> SemiHonest.run(circuit, side, input, link, random);
            case COVERT ->
                Covert.run(new Covert.Setting(circuit, 2, new byte[1], Views.KEY, _ -> {}), side, input, link, random);
            case MALICIOUS -> Malicious.run(circuit, side, input, link, random);
        };
    }
}
