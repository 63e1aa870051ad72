package org.blindstrand.formats.panels;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.blindstrand.engine.ReferenceEncoder;
import org.blindstrand.engine.Sequence;
import org.blindstrand.formats.placing.Nucleotides;
import org.blindstrand.formats.samples.Varints;

/** A genome on a reference: where it has another base, and where nothing is known. No site is both. */
public final class SparseGenome implements PanelRecord.View {
    private final byte[] reference;

    /** In ascending order, each the site times four plus the base's code. */
    private final int[] differences;

    /** In ascending order, the start of each run and then the site after its end. */
    private final int[] unknown;

    SparseGenome(byte[] reference, int[] differences, int[] unknown) {
        this.reference = reference;
        this.differences = differences;
        this.unknown = unknown;
    }

    public int differences() {
        return differences.length;
    }

    /** How many runs of unknown sites it has. */
    public int runs() {
        return unknown.length / 2;
    }

    public int called() {
        int called = reference.length;
        for (int i = 0; i < unknown.length; i += 2) {
            called -= unknown[i + 1] - unknown[i];
        }
        return called;
    }

    public void addCalledTo(BitSet sites) {
        for (int i = 0; i <= unknown.length; i += 2) {
            sites.set(i == 0 ? 0 : unknown[i - 1], i == unknown.length ? reference.length : unknown[i]);
        }
    }

    @Override
    public byte[] symbols() {
        byte[] bases = reference.clone();
        for (int difference : differences) {
            bases[difference >> 2] = baseOf(difference);
        }
        for (int i = 0; i < unknown.length; i += 2) {
            Arrays.fill(bases, unknown[i], unknown[i + 1], Nucleotides.UNKNOWN);
        }
        return bases;
    }

    Sequence encodeWith(ReferenceEncoder encoder) {
        int[] sites = new int[differences.length];
        byte[] bases = new byte[differences.length];
        for (int i = 0; i < differences.length; i++) {
            sites[i] = differences[i] >> 2;
            bases[i] = baseOf(differences[i]);
        }
        return encoder.encode(sites, bases, unknown);
    }

    private static byte baseOf(int difference) {
        return (byte) "ACGT".charAt(difference & 3);
    }

    public byte[] pack() {
        var packed = new ByteArrayOutputStream();
        Varints.writeAscending(packed, differences);
        Varints.writeAscending(packed, unknown);
        return packed.toByteArray();
    }

    static SparseGenome unpack(byte[] reference, byte[] packed) {
        var in = ByteBuffer.wrap(packed);
        return new SparseGenome(reference, Varints.readAscending(in), Varints.readAscending(in));
    }

    @Override
    public String toString() {
        return "SparseGenome";
    }
}
