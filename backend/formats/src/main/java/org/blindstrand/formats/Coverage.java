package org.blindstrand.formats;

import static org.blindstrand.formats.Question.number;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.panels.Misfit;
import org.blindstrand.formats.panels.PanelRecord;
import org.blindstrand.formats.panels.SparseGenome;
import org.jspecify.annotations.Nullable;

/**
 * How a lab's records lie on a panel. It is for that lab alone.
 *
 * @param comparable the panel's places that are not masked
 */
public record Coverage(int comparable, List<Entry> records, boolean areSequences) {
    public static final String PIECES = "pieces-of-a-sample";

    static final String MOSTLY_UNKNOWN = "mostly-unknown";
    static final String FEW_CALLS = "few-sites";
    static final String CONTAMINATED = "contaminated";

    /** Kinship from fewer sites scatters too widely to tell a third degree from a stranger. */
    private static final int FEW_SITES = 2000;

    private static final int FEW_HETEROZYGOUS = 200;

    private static final int SHORT_REFERENCE = 1000;

    private static final int SHORTEST_GENE = 200;
    private static final int LONGEST_GENE = 10_000;

    /** The counts are those of {@link PanelRecord}, and a genome's runs of unknown sites. */
    public record Entry(
            Part part,
            int called,
            int differences,
            int runs,
            int lacking,
            @Nullable Misfit misfit) {}

    /**
     * Cautions for the records' owner. Throws a {@link FormatException} if a proposer's record does not fit the panel that it chose itself.
     * A responder's takes part as all unknown, since a refusal would tell the proposer something about it.
     */
    public List<Finding> cautions(Terms terms, Role role) {
        var question = new Question(terms);
        List<Finding> cautions = new ArrayList<>();
        for (Misfit misfit : Misfit.values()) {
            ReadOptions.Samples advised = misfit == Misfit.SEVERAL_GENOMES ? ReadOptions.Samples.RECORDS : null;
            named(entry -> entry.misfit() == misfit)
                    .map(which -> which + " " + misfit.text())
                    .ifPresent(text -> {
                        if (misfit == Misfit.CONTAMINATED) {
                            cautions.add(warning(CONTAMINATED, text + " It matches nobody."));
                        } else if (role == Role.PROPOSER) {
                            throw new FormatException(text, advised);
                        } else {
                            cautions.add(withoutCalls(text, question, role).withSamples(advised));
                        }
                    });
        }
        DifferenceBound.finding(records, terms, role).ifPresent(above -> {
            cautions.add(above);
            if (question.hidesFewSites()) {
                cautions.add(withoutCalls(above.text(), question, role));
            }
        });
        String nothing = terms.input() == InputKind.ALIGNED
                ? " does not align to the reference, or has no known base."
                : " has no call on the panel.";
        named(entry -> entry.called() == 0 && entry.misfit() == null)
                .ifPresent(which -> cautions.add(withoutCalls(which + nothing, question, role)));
        int enough = terms.minSites() > 0 ? terms.minSites() : comparable / 2;
        Predicate<Entry> hasFew = entry -> entry.called() > 0 && entry.called() < enough;
        Optional<String> failed = named(hasFew.and(entry -> !isGene(entry)));
        failed.or(() -> named(hasFew)).ifPresent(which -> {
            String few = which + " has calls at fewer than " + number(enough) + " of the panel's " + number(comparable)
                    + " places. ";
            String tooClose = few + "A result rests on those places alone, and may look too close.";
            if (question.hidesFewSites() && failed.isPresent()) {
                cautions.add(Finding.blocking(
                        MOSTLY_UNKNOWN, Finding.RECORDS, tooClose + " Leave it out, or ask for links."));
            } else {
                cautions.add(warning(
                        FEW_CALLS, terms.minSites() > 0 ? few + "Below that minimum, it matches nothing." : tooClose));
            }
        });
        int lacking = records.stream().mapToInt(Entry::lacking).max().orElse(0);
        if (lacking > 0 && terms.input() == InputKind.ALLELES) {
            cautions.add(warning(
                    "panel-not-covered",
                    "Your table lacks " + number(lacking) + " of the panel's " + number(comparable)
                            + " loci. They are not compared."));
        } else if (terms.input() == InputKind.GENOTYPES) {
            named(entry -> entry.called() > 0 && entry.called() < FEW_SITES)
                    .ifPresent(
                            which -> cautions.add(
                                    warning(
                                            "rough-kinship",
                                            which + " has calls at fewer than " + number(FEW_SITES)
                                                    + " sites. With so few sites, only the same person and first-degree relatives stand out.")));
            named(entry -> entry.called() > 0 && entry.differences() < FEW_HETEROZYGOUS)
                    .ifPresent(which -> cautions.add(warning(
                            "rough-kinship",
                            which + " has fewer than " + FEW_HETEROZYGOUS
                                    + " heterozygous calls. Kinship is a ratio over them, so it is unreliable.")));
            if (lacking > 0) {
                cautions.add(Finding.note(
                        "panel-not-covered",
                        Finding.RECORDS,
                        "Your file has " + number(comparable - lacking) + " of the panel's " + number(comparable)
                                + " sites."));
            }
        }
        return cautions;
    }

    /** The indexes of the records that count as all unknown, or have too few calls to match any other. */
    public List<Integer> blind(Terms terms) {
        return records.stream()
                .filter(entry -> entry.misfit() != null
                        || entry.called() < Math.max(1, terms.minSites())
                        || DifferenceBound.isExceeded(terms, entry))
                .map(entry -> entry.part().index())
                .toList();
    }

    /** The records, but for those that would seem close to every other. Each is judged by itself. */
    public List<Part> withoutFalseLinks(Terms terms) {
        return records.stream()
                .filter(entry -> new Coverage(comparable, List.of(entry), areSequences)
                        .cautions(terms, Role.RESPONDER).stream().noneMatch(CheckedRecords::tellsOfFalseLinks))
                .map(Entry::part)
                .toList();
    }

    /** For records that are sequences, on a reference of this size. */
    public Optional<Finding> shortReference(int size) {
        return named(entry -> size < SHORT_REFERENCE
                        && 10 * size < entry.part().end() - entry.part().start())
                .map(
                        which -> Finding.blocking(
                                "weak-terms",
                                "terms.panel",
                                "The reference has only " + number(size) + " bases. " + which
                                        + " is over ten times as long. A result then tells which bases it has at those sites, and unrelated records come out as close."));
    }

    /**
     * Whether records that lie on a reference are the contigs or segments of a sample: together they cover most of it, and either they
     * hardly overlap or none covers half. It blocks a responder only under terms that would hide the few sites.
     *
     * @param genomes of the records, asked for only if their counts leave the question open
     */
    public Optional<Finding> piecesOfOneSample(Supplier<Stream<SparseGenome>> genomes, Terms terms, Role role) {
        long sum = records.stream().mapToLong(Entry::called).sum();
        int most = records.stream().mapToInt(Entry::called).max().orElse(0);
        boolean noneCoversHalf = 2L * most < comparable;
        if (sum == most || 2 * sum < comparable || (!noneCoversHalf && sum > 2L * comparable)) {
            return Optional.empty();
        }
        var together = new BitSet();
        genomes.get().forEach(genome -> genome.addCalledTo(together));
        long covered = together.cardinality();
        boolean hardlyOverlap = 2 * covered >= comparable && 4 * (sum - covered) < sum - most;
        if (!hardlyOverlap && !(noneCoversHalf && 5 * covered >= 4L * comparable)) {
            return Optional.empty();
        }
        String text = "The " + number(records.size())
                + " records cover different parts of the reference, so they seem to be contigs or segments, and each would be compared by itself."
                + " Upload a file for each sample, with samples=files.";
        boolean blocks = role == Role.PROPOSER || new Question(terms).hidesFewSites();
        return Optional.of(new Finding(
                PIECES,
                blocks ? Finding.Severity.BLOCKING : Finding.Severity.WARNING,
                "samples",
                text,
                ReadOptions.Samples.FILES));
    }

    /** A short sequence that lies on the reference whole is what its owner meant to compare, and no failed genome. */
    private boolean isGene(Entry entry) {
        int length = entry.part().end() - entry.part().start();
        return areSequences && length >= SHORTEST_GENE && length <= LONGEST_GENE && 10L * entry.called() >= 9L * length;
    }

    private static Finding withoutCalls(String cause, Question question, Role role) {
        if (!question.hidesFewSites()) {
            return warning(FEW_CALLS, cause + " It matches nothing.");
        }
        String text = cause + " Its distance to every other would be 0. Leave it out, or ask for links.";
        if (role == Role.PROPOSER) {
            throw new FormatException(text);
        }
        return Finding.blocking(MOSTLY_UNKNOWN, Finding.RECORDS, text);
    }

    private static Finding warning(String code, String text) {
        return Finding.warning(code, Finding.RECORDS, text);
    }

    /** The first such record, and how many more there are. */
    private Optional<String> named(Predicate<Entry> which) {
        Part first = null;
        int more = 0;
        for (Entry entry : records) {
            if (which.test(entry)) {
                more += first == null ? 0 : 1;
                first = first == null ? entry.part() : first;
            }
        }
        return first == null
                ? Optional.empty()
                : Optional.of(FormatException.place(first.index() + 1, first.name())
                        + (more == 0 ? "" : ", like " + number(more) + " more,"));
    }

    @Override
    public String toString() {
        return "Coverage";
    }
}
