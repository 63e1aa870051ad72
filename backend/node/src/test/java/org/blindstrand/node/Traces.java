package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Searches logs, rows and messages for a secret in each form that the node or the engine could give it. */
final class Traces {
    /** Whole bytes in every packing, and too many to turn up by chance. */
    private static final int BASES_SOUGHT = 56;

    private Traces() {}

    /** The names of the forms in which the text, with a character for each byte, holds the start of the sequence. */
    static List<String> ofBases(String bases, String text) {
        String letters = bases.substring(0, BASES_SOUGHT);
        int[] codes = letters.chars().map("ACGT"::indexOf).toArray();
        int[] lowestBits = IntStream.of(codes).map(code -> code & 1).toArray();
        Map<String, String> forms = new LinkedHashMap<>();
        forms.put("letters", letters);
        forms.put("small letters", letters.toLowerCase(Locale.ROOT));
        forms.put("codes", packed(codes, 8));
        forms.put("4-bit codes", packed(codes, 4));
        forms.put("2-bit codes", packed(codes, 2));
        // The engine enters a record as the lowest bit of every code, and then the next.
        forms.put("input bits", packed(lowestBits, 8));
        forms.put("packed input bits", packed(lowestBits, 1));
        forms.put("printed codes", joined(codes, ", "));
        forms.put("JSON codes", joined(codes, ","));
        return found(forms, text);
    }

    static List<String> ofSecret(String secret, String text) {
        return found(Map.of("text", secret), text);
    }

    /** Encodings nest, as when JSON with a byte array in it is stored in a column of bytes. */
    private static List<String> found(Map<String, String> forms, String text) {
        return withEncodings(withEncodings(forms)).entrySet().stream()
                .filter(form -> text.contains(form.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Map<String, String> withEncodings(Map<String, String> forms) {
        Map<String, String> all = new LinkedHashMap<>(forms);
        forms.forEach((name, form) -> {
            byte[] bytes = form.getBytes(ISO_8859_1);
            all.put(name + " in hex", HexFormat.of().formatHex(bytes));
            all.put(name + " in capital hex", HexFormat.of().withUpperCase().formatHex(bytes));
            // Base64 takes three bytes at a time, and the secret may begin at any of them.
            for (int skipped = 0; skipped < 3; skipped++) {
                byte[] rest = Arrays.copyOfRange(bytes, skipped, bytes.length);
                int certain = rest.length * Byte.SIZE / 6;
                String shift = " from byte " + skipped;
                all.put(
                        name + " in base64" + shift,
                        Base64.getEncoder().encodeToString(rest).substring(0, certain));
                all.put(
                        name + " in base64url" + shift,
                        Base64.getUrlEncoder().encodeToString(rest).substring(0, certain));
            }
        });
        return all;
    }

    /** From the lowest bit, as a guest packs its codes. */
    private static String packed(int[] values, int bits) {
        byte[] bytes = new byte[values.length * bits / Byte.SIZE];
        for (int i = 0; i < values.length; i++) {
            bytes[i * bits / Byte.SIZE] |= (byte) (values[i] << (i * bits % Byte.SIZE));
        }
        return new String(bytes, ISO_8859_1);
    }

    private static String joined(int[] values, String separator) {
        return IntStream.of(values).mapToObj(Integer::toString).collect(Collectors.joining(separator));
    }
}
