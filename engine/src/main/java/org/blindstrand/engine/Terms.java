package org.blindstrand.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.blindstrand.engine.compare.fields.Rule;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.compare.terms.Metrics;
import org.blindstrand.engine.compare.terms.Output;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.circuit.Codes;
import org.jspecify.annotations.Nullable;

/** What two parties agree to compute, and who learns it. Immutable. */
public final class Terms {
    private final ParsedTerms parsed;
    private final String canonical;

    Terms(ParsedTerms parsed) {
        MethodTerms.check(parsed);
        this.parsed = parsed;
        this.canonical = parsed.canonical();
    }

    /**
     * Reads terms from a JSON tree of maps, strings and numbers. An empty map asks for the edit distance of DNA.
     *
     * @throws InvalidInputException naming the field that is unknown, inapplicable or out of range
     */
    public static Terms parse(Map<String, ?> json) {
        return new Terms(ParsedTerms.read(json));
    }

    /** Describes every metric and method, and the rules between terms, as the JSON tree that a node serves at {@code /api/v1/metrics}. */
    public static Map<String, Object> describeMetrics() {
        return Map.of(
                "items",
                Metrics.ALL.stream().map(Metric::describe).toList(),
                "methods",
                Stream.of(Method.values()).map(MethodTerms::describe).toList(),
                "rules",
                Stream.concat(Rule.ALL.stream(), MethodTerms.rules())
                        .map(Rule::describe)
                        .toList());
    }

    /** These terms with one field at their top set to another value. */
    public Terms with(String name, Object value) {
        Map<String, Object> fields = new HashMap<>(toMap());
        fields.put(name, value);
        return parse(fields);
    }

    /** The metric's name, such as {@code snp-distance}. */
    public String metric() {
        return parsed.metric().name();
    }

    public Revealed revealed() {
        return parsed.reveal().what();
    }

    /** With fewer sites compared, a pair misses the threshold and is never among the nearest. It is 0 if the terms set no such bound. */
    public int minSites() {
        return parsed.reveal().minSites();
    }

    public Adversary adversary() {
        return parsed.adversary();
    }

    /** The method that the terms insist on. */
    public Optional<Method> method() {
        return parsed.choices().method();
    }

    /** The scheme that the terms insist on. */
    public Optional<Scheme> scheme() {
        return parsed.choices().scheme();
    }

    /** The network that the terms name, in place of one that is measured. */
    public Optional<Network> network() {
        return parsed.choices().network();
    }

    /** How the metric's result is called within a sentence. */
    public String resultNoun() {
        return parsed.metric().wording().noun();
    }

    /** Whether a lower result means more alike. */
    public boolean isDistance() {
        return parsed.metric().isDistance();
    }

    /** Whether the metric skips unknown sites. Only such a metric can tell how many it compared. */
    public boolean skipsUnknownSites() {
        return hasOption("reveal.sites");
    }

    /** Whether the metric takes that option, as {@link #describeMetrics} names it. */
    public boolean hasOption(String option) {
        return parsed.metric().has(option);
    }

    /** Whether the result includes how many sites were compared. */
    public boolean revealsSites() {
        return parsed.reveal().sites();
    }

    /** The threshold in the result's own units, unless the terms have none or give a {@link #fraction}. */
    public OptionalDouble threshold() {
        return toMap().get("reveal") instanceof Map<?, ?> reveal && reveal.get("threshold") instanceof Number given
                ? OptionalDouble.of(given.doubleValue())
                : OptionalDouble.empty();
    }

    /** The threshold as a share of a pair's sites, if the terms give it so. */
    public OptionalDouble fraction() {
        return parsed.reveal().fraction().stream()
                .mapToDouble(steps -> (double) steps / Reveal.WHOLE)
                .findFirst();
    }

    /** How many records are chosen as the nearest. It is 0 unless the terms ask for the nearest. */
    public int nearestCount() {
        return parsed.reveal().k();
    }

    /** The same terms with that minimum of sites. */
    public Terms withMinSites(int minSites) {
        Map<Object, Object> reveal = new HashMap<>((Map<?, ?>) Objects.requireNonNull(toMap().get("reveal")));
        reveal.put("minSites", minSites);
        return with("reveal", reveal);
    }

    /** The alphabet's name, such as {@code dna}. It is empty for a metric that takes none. */
    public String alphabet() {
        return text("alphabet").orElse("");
    }

    /** The reference that variants were called against, if the terms name one. */
    public Optional<String> reference() {
        return text("reference");
    }

    /** The side whose whole record is sought inside the other's, if the terms ask for such a search. */
    public Optional<Role> sought() {
        return text("inside").map(side -> side.equals("proposer") ? Role.PROPOSER : Role.RESPONDER);
    }

    /** Whether the reverse complement is tried too. */
    public boolean triesBothStrands() {
        return text("strand").equals(Optional.of("both"));
    }

    /** Whether ambiguity codes match any base. */
    public boolean hasWildcards() {
        return text("ambiguous").equals(Optional.of("wildcard"));
    }

    /** Whether the terms set {@link #maxLength} themselves. */
    public boolean limitsLength() {
        return toMap().containsKey("maxLength");
    }

    /** What the metric takes as a record. */
    public InputKind input() {
        return parsed.metric().input();
    }

    /** The terms with every default filled in, in a fixed order. Parsing it gives equal terms. */
    public Map<String, Object> toMap() {
        return parsed.echo();
    }

    /** {@link #toMap} as JSON text. Equal terms have the same text. */
    public String canonical() {
        return canonical;
    }

    /**
     * Checks one record's symbols against the terms. For {@link InputKind#VARIANTS} the record is a set: text with a member
     * on each line, which both parties must spell alike.
     *
     * @throws InvalidInputException naming the first symbol that is not allowed, and its position from 1
     */
    public Sequence encode(byte[] symbols) {
        return encode(symbols, 0);
    }

    /** For a region of a record, which starts after {@code offset} symbols. A refusal names the position in the whole record. */
    public Sequence encode(byte[] symbols, int offset) {
        if (maxDifferences().isPresent()) {
            throw new InvalidInputException(
                    "terms.maxDifferences needs each record as its differences from the reference",
                    "terms.maxDifferences",
                    "Works only for genomes that are laid onto a reference.");
        }
        byte[] codes = parsed.circuit().encoder().encode(symbols, offset);
        return new Sequence(
                this, codes, parsed.circuit().encoder().symbols().isEmpty() ? 0 : symbols.length - codes.length);
    }

    /** For terms whose {@link #panel} is a reference. A genome then takes room for its differences alone. */
    public ReferenceEncoder against(byte[] reference) {
        return new ReferenceEncoder(this, reference);
    }

    /** The most differences from the reference that one record may have. A run of unknown sites counts as two. Work is padded to it. */
    public OptionalInt maxDifferences() {
        return parsed.maxDifferences();
    }

    /**
     * The id of the panel that both parties lay their records onto before they encode them. The engine only binds it into the plan.
     */
    public Optional<String> panel() {
        return text("panel");
    }

    /** The id of the panel whose positions both parties blank out before they encode their records. */
    public Optional<String> mask() {
        return text("mask");
    }

    /** Whether that party learns the result. */
    public boolean isDue(Role role) {
        return parsed.reveal().isDue(role);
    }

    /** The side from whose records the nearest are chosen. Empty unless the terms ask for the nearest. */
    public Optional<Role> nearestAmong() {
        return Optional.of(parsed.reveal().among()).filter(_ -> parsed.reveal().what() == Revealed.NEAREST);
    }

    /** Whether each pair is judged against a threshold, as with {@code within} and {@code links}. */
    public boolean hasThreshold() {
        return parsed.reveal().outputs().contains(Output.WITHIN);
    }

    /** Whether that side is a guest, whose records both parties hold as shares. */
    public boolean isGuest(Role role) {
        return parsed.guests().contains(role);
    }

    /** Empty unless a side is a guest. */
    public Optional<GuestCode> guestCode() {
        if (parsed.guests().isEmpty()) {
            return Optional.empty();
        }
        Symbols symbols = parsed.symbols();
        return Optional.of(new GuestCode(Codes.width(symbols.size()), symbols.codeOfEachByte(), parsed.valueOf(1)));
    }

    /** Whether each pair has a value or a count of sites. If not, {@link Party#matches} gives all that a result says. */
    public boolean revealsANumberForEachPair() {
        return parsed().revealsANumberForEachPair();
    }

    /** The most pairs of records that one comparison takes. */
    public int mostPairs() {
        return parsed().mostPairs();
    }

    /** Whether a unit that broke off can be run again. With guests, or beyond semi-honest security, it cannot. */
    public boolean isResumable() {
        return !parsed.isWhole();
    }

    /** The most records that the responder may bring. */
    public int maxRecords() {
        return parsed.maxRecords();
    }

    /** The longest record that the responder may bring. */
    public int maxLength() {
        return parsed.maxLength();
    }

    ParsedTerms parsed() {
        return parsed;
    }

    private Optional<String> text(String name) {
        return Optional.ofNullable((String) toMap().get(name));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Terms terms && canonical.equals(terms.canonical);
    }

    @Override
    public int hashCode() {
        return canonical.hashCode();
    }

    @Override
    public String toString() {
        return canonical;
    }
}
