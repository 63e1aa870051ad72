package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.web.Json;
import org.junit.jupiter.api.Test;

/** {@link PrivacyTest} finds nothing, which means something only if its search can find each kind of leak. */
class TracesTest {
    private static final String BASES = "GATTACAGGCTTAACGTCCATGAGCTAGTTCGACCGTAATGCGATCAGTTGACCTAGGTCA";

    /** By the engine's own table. */
    private static final int[] CODES = BASES.chars()
            .map(Terms.parse(Map.of("guests", "both")).guestCode().orElseThrow().codes()::get)
            .toArray();

    private static final int[] LOWEST_BITS =
            IntStream.of(CODES).map(code -> code % 2).toArray();

    private static final Map<String, String> LEAKS = Map.of(
            "letters", BASES,
            "small letters", BASES.toLowerCase(Locale.ROOT),
            "codes", packed(CODES, 8),
            "4-bit codes", packed(CODES, 4),
            "2-bit codes", packed(CODES, 2),
            "input bits", packed(LOWEST_BITS, 8),
            "packed input bits", packed(LOWEST_BITS, 1),
            "printed codes", Arrays.toString(CODES),
            "JSON codes", Json.MAPPER.writeValueAsString(CODES));

    private static final List<UnaryOperator<String>> ENCODINGS = List.of(
            text -> text,
            text -> HexFormat.of().formatHex(text.getBytes(ISO_8859_1)),
            text -> HexFormat.of().withUpperCase().formatHex(text.getBytes(ISO_8859_1)),
            text -> Json.MAPPER.writeValueAsString(text.getBytes(ISO_8859_1)),
            text -> Base64.getUrlEncoder().encodeToString(text.getBytes(ISO_8859_1)));

    @Test
    void everyFormIsFoundUnderAnyTwoEncodingsAtAnyOffset() {
        LEAKS.forEach((form, leak) -> {
            for (String before : List.of("", "x", "xy")) {
                for (UnaryOperator<String> inner : ENCODINGS) {
                    for (UnaryOperator<String> outer : ENCODINGS) {
                        assertThat(Traces.ofBases(BASES, outer.apply(before + inner.apply(before + leak + "z"))))
                                .as(form)
                                .anyMatch(found -> found.startsWith(form));
                    }
                }
            }
        });
    }

    @Test
    void anotherSequenceIsNotFound() {
        String other = new StringBuilder(BASES).reverse().toString();

        assertThat(Traces.ofBases(other, String.join("", LEAKS.values()))).isEmpty();
    }

    private static String packed(int[] values, int bits) {
        var packed = new BitSet();
        for (int bit = 0; bit < values.length * bits; bit++) {
            packed.set(bit, (values[bit / bits] >> (bit % bits) & 1) == 1);
        }
        return new String(Arrays.copyOf(packed.toByteArray(), Math.ceilDiv(values.length * bits, 8)), ISO_8859_1);
    }
}
