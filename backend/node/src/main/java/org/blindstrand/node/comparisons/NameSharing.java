package org.blindstrand.node.comparisons;

import java.util.Objects;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/** Which of its records' names a lab gives the other, once the comparison has succeeded. */
public enum NameSharing {
    NONE,
    LINKED,
    ALL;

    /** Reads the fields of a proposal or an acceptance. */
    public static NameSharing of(@Nullable Boolean shareNames, @Nullable Boolean shareLinkedNames, Terms terms) {
        boolean all = Objects.requireNonNullElse(shareNames, false);
        if (!Objects.requireNonNullElse(shareLinkedNames, false)) {
            return all ? ALL : NONE;
        } else if (all) {
            throw Problem.invalidRequest("Give either `shareNames` or `shareLinkedNames`.");
        }
        requireLinksToBoth("shareLinkedNames", terms);
        return LINKED;
    }

    /** What is sent about linked records alone tells of the links, and the lab must know them to choose the records. */
    public static void requireLinksToBoth(String field, Terms terms) {
        if (terms.revealed() != Revealed.LINKS || !terms.isDue(Role.PROPOSER) || !terms.isDue(Role.RESPONDER)) {
            throw Problem.invalidField(field, "It needs terms that reveal links to both labs.");
        } else if (terms.isGuest(Role.RESPONDER)) {
            throw Problem.invalidField(field, "It does not go with a guest.");
        }
    }
}
