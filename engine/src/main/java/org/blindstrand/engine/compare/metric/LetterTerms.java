package org.blindstrand.engine.compare.metric;

import org.blindstrand.engine.compare.fields.Fields;

/** The terms that every metric on sequences has: the alphabet, when two letters match, and which strands count. */
public record LetterTerms(Alphabet alphabet, boolean wildcards, boolean bothStrands) {
    static LetterTerms read(Fields terms) {
        return new LetterTerms(
                Alphabet.read(terms),
                terms.choice("ambiguous", "literal", "wildcard").equals("wildcard"),
                terms.choice("strand", "forward", "both").equals("both"));
    }

    public boolean matches(char a, char b) {
        return a == b || isWildcard(a) || isWildcard(b);
    }

    public boolean isWildcard(char letter) {
        return wildcards && letter != Alphabet.GAP && !Alphabet.DNA.isCommon(letter);
    }
}
