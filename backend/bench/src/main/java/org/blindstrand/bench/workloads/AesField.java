package org.blindstrand.bench.workloads;

import java.util.stream.IntStream;

/** The bytes of AES as the field GF(2⁸), in the clear (FIPS 197, §4 and §5.1.1). */
final class AesField {
    static final int AFFINE_CONSTANT = 0x63;
    private static final int MODULUS = 0x11B;

    private AesField() {}

    static int times(int a, int b) {
        int product = 0;
        for (int bit = Byte.SIZE - 1; bit >= 0; bit--) {
            product = (product << 1) ^ (MODULUS & -(product >> 7)) ^ (a & -((b >> bit) & 1));
        }
        return product;
    }

    static int power(int base, int exponent) {
        return IntStream.range(0, exponent).reduce(1, (product, _) -> times(product, base));
    }

    /** Of 0 it is 0. */
    static int inverse(int value) {
        return power(value, 254);
    }

    /** The linear part of the S-box's last step. */
    static int mix(int value) {
        int spread = value ^ (value << 1) ^ (value << 2) ^ (value << 3) ^ (value << 4);
        return (spread ^ (spread >> Byte.SIZE)) & 0xFF;
    }

    static int substitute(int value) {
        return mix(inverse(value)) ^ AFFINE_CONSTANT;
    }
}
