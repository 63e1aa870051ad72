package org.blindstrand.engine;

import java.util.Arrays;
import java.util.Optional;

/**
 * One version of all that two parties must do alike: messages, plan and gates. A suite never changes once it is released,
 * so parties on different releases can run in the newest suite that both have. Later releases add constants.
 */
public enum Suite {
    /** Release 1. */
    V1,
    /** It counts a set's members and tosses the salt against a cheat, and tells a proposing guest if a result is missing. */
    V2;

    public static Suite newest() {
        return values()[values().length - 1];
    }

    /** Empty if this release has no suite of that number. */
    public static Optional<Suite> of(int number) {
        return Arrays.stream(values()).filter(suite -> suite.number() == number).findFirst();
    }

    /** How it is named on the wire and in what is stored, from 1. */
    @SuppressWarnings("EnumOrdinal") // Suites are only ever added at the end.
    public int number() {
        return ordinal() + 1;
    }

    /** The term that needs a newer suite, such as {@code guests: both}. Empty if this suite runs the terms safely. */
    public Optional<String> refusedTerm(Terms terms) {

        if (this == V1 && terms.isGuest(Role.PROPOSER)) {
            return Optional.of("guests: both");
        }
        if (this == V1
                && terms.input() == InputKind.VARIANTS
                && terms.parsed().backEnd().holdsInputs()) {
            return Optional.of("security: " + terms.toMap().get("security") + " with metric: "
                    + terms.toMap().get("metric"));
        }
        return Optional.empty();
    }
}
