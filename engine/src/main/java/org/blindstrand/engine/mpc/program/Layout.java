package org.blindstrand.engine.mpc.program;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** The ranges of a party's inputs, or of the outputs, in order. Those of a loop are held once. */
public final class Layout implements Iterable<Range> {
    private record Part(long times, Iterable<Range> ranges) {}

    private final List<Part> parts = new ArrayList<>();

    Layout() {}

    void add(Range range) {
        parts.add(new Part(1, List.of(range)));
    }

    void repeat(long times, Layout body) {
        if (times > 0 && !body.parts.isEmpty()) {
            parts.add(new Part(times, body));
        }
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    /** The numbers in these bits, each with its lowest bit first. */
    public List<BigInteger> decode(byte[] bits) {
        List<BigInteger> numbers = new ArrayList<>();
        int next = 0;
        for (Range range : this) {
            int first = next;
            numbers.add(range.decode(Word.numberOf(range.width(), i -> bits[first + i] == 1)));
            next += range.width();
        }
        return List.copyOf(numbers);
    }

    public void digest(MessageDigest digest) {
        Ints.digest(digest, parts.size());
        for (Part part : parts) {
            if (part.ranges() instanceof Layout body) {
                digest.update(Sha256.of("loop", BigInteger.valueOf(part.times()).toByteArray()));
                body.digest(digest);
            } else {
                part.ranges()
                        .forEach(range -> digest.update(Sha256.of(
                                "range",
                                range.least().toByteArray(),
                                range.most().toByteArray())));
            }
        }
    }

    @Override
    public Iterator<Range> iterator() {
        return new Iterator<>() {
            private Iterator<Range> turn = Collections.emptyIterator();
            private int part;
            private long turnsBegun;

            @Override
            public boolean hasNext() {
                return turn.hasNext() || part < parts.size();
            }

            @Override
            public Range next() {
                if (!turn.hasNext() && part < parts.size()) {
                    turn = parts.get(part).ranges().iterator();
                    if (++turnsBegun == parts.get(part).times()) {
                        part++;
                        turnsBegun = 0;
                    }
                }
                return turn.next();
            }
        };
    }
}
