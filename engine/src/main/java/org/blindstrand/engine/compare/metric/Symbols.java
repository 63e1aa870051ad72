package org.blindstrand.engine.compare.metric;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;

/** The symbols that one comparison allows, and their codes. A table in the terms narrows the alphabet to its own. */
public final class Symbols implements Encoder {
    /** Far beyond what anyone can afford to align, and small enough that no index or score overflows. */
    public static final int LONGEST = 500_000_000;

    private static final int DROPPED = -1;
    private static final int REFUSED = -2;

    private final Alphabet alphabet;
    private final String letters;
    private final String narrowedBy;
    private final int[] codes = new int[256];

    private Symbols(Alphabet alphabet, String letters, String narrowedBy) {
        this.alphabet = alphabet;
        this.letters = letters;
        this.narrowedBy = narrowedBy;
        Arrays.setAll(codes, raw -> {
            char letter = alphabet.normalise(raw);
            int code = letters.indexOf(letter);
            return code >= 0 ? code : letter == Alphabet.GAP && alphabet != Alphabet.TEXT ? DROPPED : REFUSED;
        });
    }

    /** Gap characters are dropped. */
    public static Symbols of(Alphabet alphabet) {
        return new Symbols(alphabet, alphabet.letters, "");
    }

    public static Symbols withGap(Alphabet alphabet) {
        return alphabet == Alphabet.TEXT ? of(alphabet) : new Symbols(alphabet, alphabet.letters + Alphabet.GAP, "");
    }

    /** Keeps the letters that the table in that field has entries for. */
    public Symbols narrowed(String field, Predicate<Character> keep) {
        StringBuilder kept = new StringBuilder();
        letters.chars().filter(letter -> keep.test((char) letter)).forEach(kept::appendCodePoint);
        if (kept.isEmpty()) {
            throw new InvalidInputException(
                    field + " leaves no symbol of the " + alphabet.label + " alphabet to compare",
                    field,
                    "The table has no symbol of the chosen alphabet.");
        }
        return kept.length() == letters.length() ? this : new Symbols(alphabet, kept.toString(), field);
    }

    public Alphabet alphabet() {
        return alphabet;
    }

    public int size() {
        return letters.length();
    }

    public int commonCount() {
        return (int) letters.chars().filter(alphabet::isCommon).count();
    }

    /** The codes of A, C, G, T and N. */
    public byte[] basesAndUnknown() {
        return encode(new byte[] {'A', 'C', 'G', 'T', 'N'});
    }

    public char letter(int code) {
        return letters.charAt(code);
    }

    boolean hasAllComplements() {
        return letters.chars().allMatch(letter -> letters.indexOf(Alphabet.complement((char) letter)) >= 0);
    }

    /** The result is shorter than the text by the gap characters dropped. */
    @Override
    public byte[] encode(byte[] text) {
        return encode(text, 0);
    }

    @Override
    public byte[] encode(byte[] text, int offset) {
        byte[] encoded = new byte[text.length];
        int length = 0;
        for (int i = 0; i < text.length; i++) {
            int code = codes[Byte.toUnsignedInt(text[i])];
            if (code == REFUSED) {
                throw refusal(Byte.toUnsignedInt(text[i]), offset + i + 1);
            }
            if (code != DROPPED) {
                encoded[length++] = (byte) code;
            }
        }
        return Arrays.copyOf(encoded, length);
    }

    @Override
    public int publicLength(byte[] codes) {
        return codes.length;
    }

    @Override
    public int longest() {
        return LONGEST;
    }

    @Override
    public int heapPerSymbol() {
        return 2;
    }

    @Override
    public Optional<Symbols> symbols() {
        return Optional.of(this);
    }

    /** For each byte its code, or -1 if it is dropped, or -2 if it is refused. */
    public List<Integer> codeOfEachByte() {
        return Arrays.stream(codes).boxed().toList();
    }

    public int complement(int code) {
        return letters.indexOf(Alphabet.complement(letter(code)));
    }

    public byte[] reverseComplement(byte[] encoded) {
        byte[] complements = new byte[size()];
        for (int code = 0; code < size(); code++) {
            complements[code] = (byte) complement(code);
        }
        byte[] reversed = new byte[encoded.length];
        for (int i = 0; i < encoded.length; i++) {
            reversed[encoded.length - 1 - i] = complements[encoded[i]];
        }
        return reversed;
    }

    private InvalidInputException refusal(int raw, int position) {
        String shown = raw > ' ' && raw < 0x7F ? "'" + (char) raw + "'" : String.format("byte 0x%02X", raw);
        char letter = alphabet.normalise(raw);
        String place = shown + " at position " + position;
        if (alphabet.letters.indexOf(letter) >= 0) {
            String message = place + " has no entry in " + narrowedBy;
            return narrowedBy.startsWith("terms.")
                    ? new InvalidInputException(message, narrowedBy, "The table has no entry for " + place + ".")
                    : new InvalidInputException(message);
        }
        Optional<Alphabet> other = Stream.of(Alphabet.DNA, Alphabet.PROTEIN)
                .filter(wider -> wider.letters.indexOf(letter) >= 0)
                .findFirst();
        return new InvalidInputException(
                place + " is not in the " + alphabet.label + " alphabet"
                        + other.map(wider -> " (the " + wider.label + " alphabet has it)")
                                .orElse(""),
                "terms.alphabet",
                "The chosen alphabet lacks " + place + "."
                        + other.map(wider -> wider == Alphabet.DNA
                                        ? " DNA with ambiguity codes has it."
                                        : " Proteins have it.")
                                .orElse(""));
    }
}
