package org.blindstrand.engine.library;

import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.mpc.covert.Covert;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.garbling.TwoRow;
import org.blindstrand.engine.mpc.malicious.Malicious;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.blindstrand.engine.mpc.sharing.Sharing;

/** How a {@link Computation} is run, and so what the other party may try without gaining by it. Both must choose the same. */
public final class Protocol {
    /** For parties that follow the protocol: half-gates, at 32 bytes an AND. Inputs are read as they are needed. */
    public static final Protocol SEMI_HONEST = new Protocol("semi-honest", new Garbling(), Signatures.NONE);

    /**
     * For the same parties, with no correlation-robust hash: the garbling of Pinkas, Schneider, Smart and Williams (2009,
     * §5), at 33 bytes for an AND or an XOR, and a public-key operation for each of the responder's bits.
     */
    public static final Protocol TWO_ROW = new Protocol("two-row", new TwoRow(), Signatures.NONE);

    /**
     * For the same parties on a slow link: secret sharing, at about 0.7 bytes an AND after 2.3 MB. Each layer of ANDs takes half a round
     * trip, so it suits wide and shallow circuits. It assumes that learning parity with noise is hard.
     */
    public static final Protocol SHARING = new Protocol("sharing", new Sharing(), Signatures.NONE);

    /** For a party that may do anything: authenticated garbling. It can still abort once it has the result. */
    public static final Protocol MALICIOUS = new Protocol("malicious", new Malicious(), Signatures.NONE);

    private static final int MOST_CIRCUITS = 20;

    /** It is hashed into the run's digest. */
    private final String name;

    final BackEnd backEnd;
    final Signatures signatures;

    private Protocol(String name, BackEnd backEnd, Signatures signatures) {
        this.name = name;
        this.backEnd = backEnd;
        this.signatures = signatures;
    }

    /**
     * For a proposer that may cheat, but fears being shown up: it is caught with a chance of 1 − 1/circuits.
     *
     * @param circuits from 2 to 20; 4 gives a deterrence of 0.75
     * @param signatures the proposer's key, such as {@link org.blindstrand.engine.Ed25519Signatures}
     */
    public static Protocol covert(int circuits, Signatures signatures) {
        if (circuits < 2 || circuits > MOST_CIRCUITS) {
            throw new InvalidInputException(
                    "covert security takes from 2 to " + MOST_CIRCUITS + " circuits, not " + circuits);
        }
        return new Protocol("covert with " + circuits + " circuits", new Covert(circuits), signatures);
    }

    @Override
    public String toString() {
        return name;
    }
}
