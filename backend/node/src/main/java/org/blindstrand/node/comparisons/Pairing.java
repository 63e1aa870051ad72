package org.blindstrand.node.comparisons;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.receipts.Result;

/** Both labs' lengths under some terms, and what they cost this node in its role. */
public record Pairing(
        Role role,
        Terms terms,
        List<Integer> proposerLengths,
        List<Integer> responderLengths,
        Plan plan,
        long heapBytes) {
    public static int[] array(List<Integer> lengths) {
        return lengths.stream().mapToInt(Integer::intValue).toArray();
    }

    /** What the responder sends. */
    public Request.Accept acceptance(String lab) {
        return new Request.Accept(lab, responderLengths, plan.spec());
    }

    /** Whether a network that the terms do not name could change the plan. */
    public boolean dependsOnNetwork() {
        return terms.isResumable() && terms.network().isEmpty();
    }

    /** Whether it reveals the same as the other, and sends no more. */
    public boolean isCoveredByConsentTo(Pairing other) {
        return revealsTheSameAs(other) && plan.maxBytes() <= other.plan.maxBytes();
    }

    /** Whether the charge for the other also covers this one. */
    boolean revealsTheSameAs(Pairing other) {
        return Stream.of(Role.values()).allMatch(to -> plan.bitsRevealedTo(to) == other.plan.bitsRevealedTo(to));
    }

    /** How many pairs of records are compared. */
    public long pairs() {
        return (long) proposerLengths.size() * responderLengths.size();
    }

    /** It follows from the terms and lengths alone, so the way in which a result is stored tells nothing of it. */
    public boolean isPaged() {
        return pairs() > Result.PAGE || hidesSizeOfResult();
    }

    /** Whether the number of pairs in this node's result is a secret from the partner. */
    public boolean hidesSizeOfResult() {
        return !terms.revealsANumberForEachPair() && !terms.isDue(partnerRole());
    }

    public Role partnerRole() {
        return role == Role.PROPOSER ? Role.RESPONDER : Role.PROPOSER;
    }

    /** The most that the partner can learn about this lab's records. */
    public long bitsRevealed() {
        return plan.bitsRevealedTo(partnerRole());
    }

    /** A bound on what the partner can learn about any one of this lab's records. It may plan that record again. */
    long bitsPerRecord() {
        boolean proposes = role == Role.PROPOSER;
        List<Integer> own = proposes ? proposerLengths : responderLengths;
        Optional<Role> among = terms.nearestAmong();
        if (among.equals(Optional.of(role))) {
            // Each choice among this lab's records depends on all of them.
            return bitsRevealed();
        }
        if (among.isPresent() || own.stream().distinct().count() == 1) {
            return bitsRevealed() / own.size();
        }
        int[] longest = {Collections.max(own)};
        int[] theirs = array(proposes ? responderLengths : proposerLengths);
        Plan ofLongest = Plan.of(terms, proposes ? longest : theirs, proposes ? theirs : longest);
        // A shorter record has fewer possible values, but widening bands can add a bit to each of its pairs.
        long forBands = plan.minBytes() < plan.maxBytes() ? theirs.length : 0;
        return Math.min(bitsRevealed(), ofLongest.bitsRevealedTo(partnerRole()) + forBands);
    }
}
