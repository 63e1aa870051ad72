package org.blindstrand.engine.compare.run;

import org.blindstrand.engine.Method;
import org.blindstrand.engine.mpc.circuit.Encoding;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.sharing.Sharing;

/** One way to compute a comparison. The planner prices several. */
public sealed interface Way {
    Method method();

    /** Of the circuit. */
    Encoding encoding();

    /** It runs the circuit, unless the comparison is one whole run. */
    ResumableBackEnd backEnd();

    boolean isSilent();

    /** It goes into the plan's digest. */
    String name();

    record Garbled(Encoding encoding, boolean threeHalves) implements Way {
        public Garbled(Encoding encoding) {
            this(encoding, false);
        }

        @Override
        public String name() {
            return encoding.name() + (threeHalves ? " IN THREE HALVES" : "");
        }

        @Override
        public Method method() {
            return Method.GARBLING;
        }

        @Override
        public ResumableBackEnd backEnd() {
            return new Garbling(threeHalves, isSilent() ? Transfers.Kind.SILENT : Transfers.Kind.EXTENDED);
        }

        @Override
        public boolean isSilent() {
            return encoding == Encoding.LOOKED_UP;
        }
    }

    /** A narrow band takes as many round trips as the full matrix, so widening does not always pay. */
    record Shared(boolean widens) implements Way {
        @Override
        public String name() {
            return "SHARED " + widens;
        }

        @Override
        public Method method() {
            return Method.SHARING;
        }

        @Override
        public Encoding encoding() {
            return Encoding.SHARED;
        }

        @Override
        public ResumableBackEnd backEnd() {
            return new Sharing();
        }

        @Override
        public boolean isSilent() {
            return true;
        }
    }

    /** Only each pair's totals enter a circuit, which is garbled. */
    record Products(Transfers.Kind transfers, int laneBits) implements Way {
        @Override
        public String name() {
            return "PRODUCTS " + transfers.name() + " " + laneBits;
        }

        @Override
        public Method method() {
            return Method.PRODUCTS;
        }

        @Override
        public Encoding encoding() {
            return Encoding.BINARY;
        }

        @Override
        public ResumableBackEnd backEnd() {
            return new Garbling();
        }

        @Override
        public boolean isSilent() {
            return transfers == Transfers.Kind.SILENT;
        }
    }
}
