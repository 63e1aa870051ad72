package org.blindstrand.node.consent;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;

/** A node refuses a record with a letter that the terms omit. So taking part shows that the records have none. */
final class OmittedLetters {
    private OmittedLetters() {}

    /** It depends on the terms alone. Empty if they allow the whole alphabet. */
    static Optional<Finding> of(Terms terms, Role role) {
        String alphabet = terms.alphabet();
        if (alphabet.isEmpty()) {
            return Optional.empty();
        }
        Terms whole = Terms.parse(Map.of("alphabet", alphabet.equals("acgt") ? "dna" : alphabet));
        boolean isText = alphabet.equals("text");
        Map<Boolean, List<Integer>> byAllowed = IntStream.range(0, 256)
                .filter(letter -> (isText || !Character.isLowerCase(letter)) && allows(whole, letter))
                .boxed()
                .collect(Collectors.partitioningBy(letter -> allows(terms, letter)));
        List<Integer> allowed = byAllowed.getOrDefault(true, List.of());
        List<Integer> omitted = byAllowed.getOrDefault(false, List.of());
        if (omitted.isEmpty()) {
            return Optional.empty();
        }
        String letters = isText && allowed.size() < omitted.size()
                ? "no byte but " + listed(allowed)
                : "none of " + listed(omitted);
        return Optional.of(Finding.note(
                "omitted-letters",
                "terms.alphabet",
                (role == Role.PROPOSER ? "Proposing" : "Accepting")
                        + " shows the other side that what you compare holds " + letters
                        + ", since the terms require that."));
    }

    private static boolean allows(Terms terms, int letter) {
        try {
            terms.encode(new byte[] {(byte) letter});
            return true;
        } catch (InvalidInputException _) {
            return false;
        }
    }

    /** The other lab may have chosen these bytes, so none reaches a terminal raw. */
    private static String listed(List<Integer> letters) {
        return letters.stream()
                .map(letter -> letter > ' ' && letter < 0x7F ? Character.toString(letter) : "0x%02X".formatted(letter))
                .collect(Collectors.joining(", "));
    }
}
