package org.blindstrand.engine;

import org.blindstrand.engine.mpc.covert.Covert;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.garbling.TwoRow;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.malicious.Malicious;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.blindstrand.engine.mpc.sharing.Sharing;

/** The back ends, for tests of what they all promise. */
enum EachBackEnd {
    TWO_ROW,
    SEMI_HONEST,
    THREE_HALVES,
    SHARING,
    COVERT,
    MALICIOUS;

    BackEnd get() {
        return switch (this) {
            case TWO_ROW -> new TwoRow();
            case SEMI_HONEST -> new Garbling();
            case SHARING -> new Sharing();
            case THREE_HALVES -> new Garbling(true, Transfers.Kind.SILENT);
            case COVERT -> new Covert(2);
            case MALICIOUS -> new Malicious();
        };
    }

    Duel.Protocol running(Circuit circuit) {
        return Duel.running(get(), circuit);
    }
}
