package org.blindstrand.engine;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.blindstrand.engine.compare.fields.CircuitVersion;
import org.blindstrand.engine.compare.plan.CostModel;
import org.blindstrand.engine.compare.plan.Layout;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.compare.terms.RecordLimits;

/** How a comparison will run and what it will cost. It follows from public data alone: the terms, the lengths and its {@link #spec}. */
public final class Plan {
    /** The version of all that two parties must do alike: messages, plans and gates. A release speaks one version. */
    public static final int PROTOCOL_VERSION = 3;

    private final Terms terms;
    private final Method method;
    private final Layout layout;
    private final Network network;
    private final Map<Method, Double> secondsByMethod;

    Plan(Terms terms, Method method, Layout layout, Network network, Map<Method, Double> secondsByMethod) {
        this.terms = terms;
        this.method = method;
        this.layout = layout;
        this.network = network;
        this.secondsByMethod = secondsByMethod;
    }

    /**
     * Plans every proposer's record against every responder's, by the method that is fastest on the terms' network or else on the
     * usual one. Two parties with the same release of the engine get the same plan. Otherwise one sends the other its {@link #spec}.
     *
     * @throws InvalidInputException if the terms do not allow such records
     */
    public static Plan of(Terms terms, int[] proposerLengths, int[] responderLengths) {
        return of(terms, proposerLengths, responderLengths, Constraints.NONE);
    }

    /** The best plan under these constraints. */
    public static Plan of(Terms terms, int[] proposerLengths, int[] responderLengths, Constraints constraints) {
        return best(1, terms, proposerLengths, responderLengths, constraints).getFirst();
    }

    /** Every plan that {@link #of} weighs, the best first. */
    public static List<Plan> candidates(
            Terms terms, int[] proposerLengths, int[] responderLengths, Constraints constraints) {
        return best(Integer.MAX_VALUE, terms, proposerLengths, responderLengths, constraints);
    }

    /**
     * The plan that the other party chose, or that was stored. The caller still holds its bytes, heap and revealed bits to its own limits.
     *
     * @throws InvalidInputException naming the field of the spec that the terms or the constraints rule out, such as {@code plan.method}
     */
    public static Plan check(
            Terms terms, int[] proposerLengths, int[] responderLengths, PlanSpec spec, Constraints constraints) {
        RecordLimits.check(terms.parsed(), proposerLengths, responderLengths);
        return PlanCheck.pass(terms, proposerLengths, responderLengths, spec, constraints);
    }

    public PlanSpec spec() {
        return new PlanSpec(
                method.toString(),
                layout.variant().name(),
                layout.tileSize().rows(),
                layout.tileSize().columns(),
                HexFormat.of().formatHex(layout.digest()));
    }

    public Method method() {
        return method;
    }

    /** The network that {@link #seconds} assumes. */
    public Network network() {
        return network;
    }

    /** About how long it takes. Where bands widen, that lies between the best case and the worst. */
    public double seconds() {
        return CostModel.seconds(layout, network);
    }

    /** The same for the best variant of each method that was weighed. A plan that was only checked has just its own. */
    public Map<Method, Double> secondsByMethod() {
        return secondsByMethod;
    }

    /** How many steps of each kind it takes, if each pair's first band succeeds. A benchmark fits the time of a step to this. */
    public Map<String, Double> work() {
        return layout.least().steps();
    }

    /** What its privacy rests on, beside what every plan needs. */
    public Set<Assumption> assumptions() {
        return layout.variant().assumptions();
    }

    /** Whether privacy also rests on {@link Assumption#LPN}. The term {@code silentTransfers} rules that out. */
    public boolean usesSilentTransfers() {
        return assumptions().contains(Assumption.LPN);
    }

    /** The round trips of all units together, if each pair's first band succeeds. */
    public long rounds() {
        return layout.least().rounds();
    }

    public Scheme scheme() {
        return layout.variant().abilities().arithmetic() ? Scheme.ARITHMETIC : Scheme.BOOLEAN;
    }

    /** The bytes in both directions if each pair's first band succeeds. Without widening bands it is exact. */
    public long minBytes() {
        return layout.least().bytes();
    }

    /** The bytes in both directions if every band fails. */
    public long maxBytes() {
        return layout.most().bytes();
    }

    /** About how much heap a run holds throughout, beside the cells that it is working on. It is 0 if it is resumable. */
    public long heldBytes() {
        return terms.isResumable() ? 0 : layout.least().heap();
    }

    /** About the most heap that one unit takes in all, until a band widens. {@link ProgressListener#widening} tells of more. */
    public long heapBytes(Role role) {
        return layout.heapBytes(role);
    }

    /** The runs that make up the comparison: one for a long pair, or one for many short ones. */
    public List<Unit> units() {
        return IntStream.range(0, layout.units().size())
                .mapToObj(number -> new Unit(this, number))
                .toList();
    }

    /**
     * The most that the result can tell a party about the other's records: for each pair, the bits that it takes to
     * number the ways in which it can end. Under widening bands a retry may bring another record, so each band's results
     * count. It is 0 for a party that is due nothing.
     */
    public long bitsRevealedTo(Role role) {
        return terms.isDue(role) ? layout.resultBits() : 0;
    }

    /**
     * Whether a {@link CheatingException}'s evidence shows that the proposer cheated in a covert run of these terms and
     * lengths, under this release or an earlier one. Nobody can make such evidence against a proposer that followed the
     * protocol, as its signature names the protocol's version. Checking it garbles the circuit once.
     */
    public boolean convicts(byte[] evidence, Signatures signatures) {
        return terms.parsed().isWhole()
                && Arrays.stream(CircuitVersion.values())
                        .map(version -> new Terms(ParsedTerms.read(terms.toMap(), version)))
                        .map(earlier -> of(earlier, layout.lengths(Role.PROPOSER), layout.lengths(Role.RESPONDER)))
                        .anyMatch(plan -> plan.layout.units().getFirst().convicts(evidence, signatures));
    }

    Terms terms() {
        return terms;
    }

    Layout layout() {
        return layout;
    }

    private static List<Plan> best(int most, Terms terms, int[] rows, int[] columns, Constraints constraints) {
        RecordLimits.check(terms.parsed(), rows, columns);
        return new Chooser(terms, rows, columns, constraints).best(most);
    }
}
