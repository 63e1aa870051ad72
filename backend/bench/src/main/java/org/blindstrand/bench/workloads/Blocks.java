package org.blindstrand.bench.workloads;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Circuit;
import org.blindstrand.engine.library.Word;

/** Pieces that several workloads are made of. */
final class Blocks {
    private Blocks() {}

    /** The map, linear over GF(2), that gives each single bit this image. It takes no AND. */
    static Word linear(Word word, int bits, IntToLongFunction imageOfBit) {
        return IntStream.range(0, bits)
                .mapToObj(i -> word.bits(i, 1).lookUp(0, imageOfBit.applyAsLong(i)))
                .reduce(Word::xor)
                .orElseThrow();
    }

    /** The first part is the lowest. */
    static Word join(int parts, int bitsEach, IntFunction<Word> part) {
        return IntStream.range(0, parts)
                .mapToObj(i -> part.apply(i).shiftLeft(i * bitsEach))
                .reduce(Word::xor)
                .orElseThrow();
    }

    /** As a tournament, so that the comparisons of a round share their batches. */
    static Word least(List<Word> words) {
        int half = words.size() / 2;
        return half == 0
                ? words.getFirst()
                : least(words.subList(0, half)).min(least(words.subList(half, words.size())));
    }

    static List<Word> inputs(Circuit circuit, Role owner, int count, int bits) {
        return Stream.generate(() -> circuit.input(owner, bits)).limit(count).toList();
    }
}
