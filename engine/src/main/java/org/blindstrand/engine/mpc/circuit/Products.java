package org.blindstrand.engine.mpc.circuit;

/** Multiplies words: long ones by halves (Karatsuba, Ofman, 1962), short ones as at school. */
final class Products {
    /** From these widths on, three half products and their sums take fewer ANDs than four. */
    private static final int SPLIT_FROM = 14;

    private static final int SPLIT_SQUARES_FROM = 22;

    private final KernelBuilder kernel;
    private final Words words;

    Products(KernelBuilder kernel, Words words) {
        this.kernel = kernel;
        this.words = words;
    }

    /** In two's complement a word is its unsigned low bits, less its sign at the next weight. */
    Word of(Word a, Word b) {
        if (a.isNegative().equals(Bit.ZERO) && b.isNegative().equals(Bit.ZERO)) {
            return unsigned(a, b);
        }
        Word lowA = a.slice(0, length(a));
        Word lowB = b.slice(0, length(b));
        return new Columns(kernel, a.range().times(b.range()))
                .add(unsigned(lowA, lowB), 0)
                .subtract(words.select(a.isNegative(), lowB, words.constant(0)), length(a))
                .subtract(words.select(b.isNegative(), lowA, words.constant(0)), length(b))
                .add(kernel.and(a.isNegative(), b.isNegative()), length(a) + length(b))
                .total();
    }

    /** The product modulo 2^bits. It needs the whole product of the low halves, and only the low bits of the two mixed ones. */
    Word low(Word first, Word second, int bits) {
        Word a = first.slice(0, bits);
        Word b = second.slice(0, bits);
        if (a.range().times(b.range()).magnitudeBits() <= bits) {
            return unsigned(a, b);
        }
        Columns product = new Columns(kernel, Range.unsigned(bits));
        int half = Math.ceilDiv(bits, 2);
        if (areShort(a.slice(0, half), b.slice(0, half))) {
            addRows(product, a, b);
        } else {
            product.add(unsigned(a.slice(0, half), b.slice(0, half)), 0)
                    .add(low(a.slice(half, half), b, bits - half), half)
                    .add(low(a, b.slice(half, half), bits - half), half);
        }
        return product.total();
    }

    private Word unsigned(Word a, Word b) {
        if (length(a) < length(b)) {
            return unsigned(b, a);
        }
        Columns product = new Columns(kernel, a.range().times(b.range()));
        int half = Math.ceilDiv(length(a), 2);
        if (areShort(a, b)) {
            addRows(product, a, b);
        } else if (length(b) <= half) {
            product.add(unsigned(a.slice(0, half), b), 0).add(unsigned(a.slice(half, half), b), half);
        } else {
            addHalves(product, a, b, half);
        }
        return product.total();
    }

    private void addRows(Columns product, Word a, Word b) {
        for (int row = 0; row < length(b); row++) {
            for (int i = 0; i < length(a); i++) {
                product.add(kernel.and(a.bit(i), b.bit(row)), row + i);
            }
        }
    }

    /**
     * With x = 2^half, the product is low + x·(both − low − high) + x²·high. The upper half of low less the lower half of
     * high occurs twice in that, so it is worked out once, with x on top to keep it unsigned.
     */
    private void addHalves(Columns product, Word a, Word b, int half) {
        Word low = unsigned(a.slice(0, half), b.slice(0, half));
        Word high = unsigned(a.slice(half, half), b.slice(half, half));
        Word both = unsigned(
                words.add(a.slice(0, half), a.slice(half, half)), words.add(b.slice(0, half), b.slice(half, half)));
        Word x = words.constant(1).shiftLeft(half);
        Word shared = words.add(words.subtract(low.slice(half, half), high.slice(0, half)), x);
        product.add(low.slice(0, half), 0)
                .add(both, half)
                .add(shared, half)
                .subtract(x, half)
                .subtract(low.slice(0, half), half)
                .subtract(shared, 2 * half)
                .add(x, 2 * half)
                .subtract(high.slice(half, half), 2 * half)
                .add(high.slice(half, half), 3 * half);
    }

    private static boolean areShort(Word a, Word b) {
        return Math.min(varyingBits(a), varyingBits(b)) < (a.bits().equals(b.bits()) ? SPLIT_SQUARES_FROM : SPLIT_FROM);
    }

    private static int length(Word word) {
        return word.range().magnitudeBits();
    }

    private static long varyingBits(Word word) {
        return word.bits().stream().filter(bit -> !bit.isConstant()).count();
    }
}
