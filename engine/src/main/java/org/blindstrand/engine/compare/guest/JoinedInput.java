package org.blindstrand.engine.compare.guest;

import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Kernel;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.gates.Gates;

/** A guest's two shares, put together and checked inside the circuit. */
public final class JoinedInput {
    private static final Kernel IS_ZERO = isZero();

    private final Gates gates;
    private final int bits;
    private final int count;
    private final Bus words;
    private long nextBit;

    public JoinedInput(Gates gates, int bits, long symbols) {
        this.gates = gates;
        this.bits = bits;
        count = wordsFor(symbols * bits);
        words = Field.enter(gates, Role.PROPOSER, GuestShare.CODES + count);
        Field.addTo(
                gates, words, Field.enter(gates, Role.RESPONDER, GuestShare.CODES + count), GuestShare.CODES + count);
    }

    /** The input bits that the circuit takes from one node. */
    public static byte[] bitsOf(GuestShare share, long codeBits) {
        return Field.bitsOf(share.words(GuestShare.CODES + wordsFor(codeBits)));
    }

    /** The codes of the next record. */
    public Bus nextRecord(int length) {
        Bus codes = new Bus(gates, bits, length);
        gates.route(() -> {
            for (int i = 0; i < length * bits; i++, nextBit++) {
                words.vector((int) (nextBit % Field.BITS))
                        .copyTo(GuestShare.CODES + (int) (nextBit / Field.BITS), codes.vector(i % bits), i / bits, 1);
            }
        });
        return codes;
    }

    /** Clears a bit unless the tag holds. Whether it does depends on what was changed, and not on the records. */
    public void check(Bus intact) {
        Bus difference = tagOf(words.at(GuestShare.CODES), count);
        Field.addTo(gates, difference, words, GuestShare.TAG + 1);
        IS_ZERO.run(gates, 1, intact.at(0), difference.at(0));
    }

    /** Under the guest's key. It is the bus's first word. */
    public Bus tagOf(Bus.Slice message, int length) {
        return Field.tag(gates, words.at(GuestShare.KEY), message, length);
    }

    private static int wordsFor(long codeBits) {
        return Math.toIntExact(Math.ceilDiv(codeBits, Field.BITS));
    }

    private static Kernel isZero() {
        KernelBuilder kernel = new KernelBuilder();
        Bit all = kernel.readBit(0);
        for (int i = 0; i < Field.BITS; i++) {
            all = kernel.and(all, kernel.readBit(1).not());
        }
        kernel.writeBit(0, all);
        return kernel.build();
    }
}
