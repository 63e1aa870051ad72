package org.blindstrand.formats.samples;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Mac;

/** One sequence, or the contigs or segments of one genome. Symbols are in upper case, and may include an alignment's gaps. */
public record Assembly(List<byte[]> contigs) implements Sample {
    /** In a sample of several contigs. */
    public static final int MOST_BASES = 12_000_000;

    /** Begins several packed contigs. No sequence holds it. */
    private static final byte SEVERAL = 0;

    public Assembly {
        contigs = List.copyOf(contigs);
    }

    public static Assembly of(byte[] sequence) {
        return new Assembly(List.of(sequence));
    }

    @Override
    public int length() {
        return contigs.stream().mapToInt(contig -> contig.length).sum();
    }

    /** The contigs, end to end. */
    @Override
    public byte[] symbols() {
        if (contigs.size() == 1) {
            return contigs.getFirst();
        }
        var all = ByteBuffer.allocate(length());
        contigs.forEach(all::put);
        return all.array();
    }

    /** A single sequence is stored as it is, so that a region can be read without the rest. */
    @Override
    public byte[] pack() {
        if (contigs.size() == 1) {
            return contigs.getFirst();
        }
        var packed = new ByteArrayOutputStream();
        packed.write(SEVERAL);
        Varints.write(packed, contigs.size());
        contigs.forEach(contig -> PackedBases.write(packed, contig));
        return packed.toByteArray();
    }

    @Override
    public byte[] digest(Mac mac) {
        contigs.stream().map(mac::doFinal).sorted(Arrays::compare).toList().forEach(mac::update);
        return mac.doFinal();
    }

    /** Given the first of its packed bytes. */
    public static boolean isOneSequence(byte[] packed) {
        return packed.length == 0 || packed[0] != SEVERAL;
    }

    public static Assembly unpack(byte[] packed) {
        if (isOneSequence(packed)) {
            return of(packed);
        }
        var in = ByteBuffer.wrap(packed, 1, packed.length - 1);
        List<byte[]> contigs = new ArrayList<>();
        for (int left = Varints.read(in); left > 0; left--) {
            contigs.add(PackedBases.read(in));
        }
        return new Assembly(contigs);
    }

    @Override
    public String toString() {
        return "Assembly";
    }
}
