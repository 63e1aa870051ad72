package org.blindstrand.engine;

import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.lengths;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.compare.guest.Splitter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A partner that speaks this version of the protocol expects these very bytes, and a judge of covert evidence rebuilds these very gates. */
@Tag("pins")
public class PinnedRunsTest {
    private static final Map<String, Object> TABLE = json("A", 2, "C", 3, "G", 1, "T", 2.5);
    private static final Map<String, Object> SETS = json("metric", "shared-variants");
    private static final Map<String, Object> WITHIN = json("what", "within", "threshold", 6);
    private static final Map<String, Object> LINKS = with(WITHIN, "what", "links");
    private static final Map<String, Object> NEAREST = json("what", "nearest", "k", 2, "to", "proposer");
    private static final Map<String, Object> SITES =
            json("metric", "snp-distance", "reveal", with(WITHIN, "minSites", 9, "sites", true));

    public static final Map<String, Map<String, Object>> METRICS = Map.ofEntries(
            Map.entry("edit", json()),
            Map.entry("edit-acgt", json("alphabet", "acgt")),
            Map.entry("edit-wildcards", json("ambiguous", "wildcard", "strand", "both")),
            Map.entry(
                    "weighted",
                    json("metric", "weighted-edit-distance", "costs", json("insert", TABLE, "substitute", 2))),
            Map.entry("global", json("metric", "needleman-wunsch")),
            Map.entry(
                    "overlap",
                    json(
                            "metric",
                            "needleman-wunsch",
                            "scoring",
                            json("match", 2, "mismatch", -3, "freeEndGaps", "both"))),
            Map.entry("local", json("metric", "smith-waterman", "alphabet", "protein")),
            Map.entry("lcs", json("metric", "lcs", "alphabet", "text")),
            Map.entry("hcs", json("metric", "hcs", "weights", TABLE)),
            Map.entry("hamming", json("metric", "hamming")),
            Map.entry("snp", json("metric", "snp-distance")));

    private static final Map<String, Map<String, Object>> BACK_ENDS = Map.of(
            "boolean", json("scheme", "boolean"),
            "arithmetic", json("scheme", "arithmetic"),
            "covert", json("security", "covert", "deterrence", 0.5),
            "malicious", json("security", "malicious"),
            "guest", json("guests", "responder"));

    /** So many records a side, of that length. */
    record Job(String name, Map<String, Object> terms, int proposers, int responders, int length) {
        Terms parsed() {
            return Terms.parse(with(terms, "maxRecords", responders));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Job> runs() {
        Stream<Job> pairs = METRICS.entrySet().stream()
                .flatMap(metric -> onEachBackEnd(metric.getKey(), metric.getValue(), 1, 1, 9));
        return Stream.of(
                        pairs,
                        onEachBackEnd("nearest", json("reveal", NEAREST), 2, 3, 6),
                        onEachBackEnd("sites", SITES, 2, 2, 12),
                        Stream.of(
                                new Job("widening", json("band", "auto"), 1, 2, 300),
                                new Job("within", json("reveal", with(WITHIN, "to", "responder")), 2, 2, 300),
                                new Job("piecewise", json("metric", "hamming"), 1, 1, 270_000),
                                new Job("two-guests", json("guests", "both"), 2, 3, 9),
                                new Job("sets", SETS, 1, 2, 600),
                                new Job("looked-up", json("band", "off", "method", "garbling"), 1, 1, 300),
                                new Job("links", json("reveal", LINKS), 2, 2, 9),
                                new Job("inside", json("inside", "proposer"), 1, 1, 9),
                                new Job(
                                        "fraction",
                                        with(SITES, "reveal", json("what", "links", "fraction", 0.7)),
                                        2,
                                        2,
                                        12),
                                new Job("edit.sharing", json("method", "sharing"), 2, 3, 9),
                                new Job("local.sharing", with(METRICS.get("local"), "method", "sharing"), 1, 2, 9),
                                new Job("sets.sharing", with(SETS, "method", "sharing"), 1, 2, 9),
                                new Job("sites.products", with(SITES, "method", "products"), 2, 30, 300),
                                new Job("sites.silent", with(SITES, "method", "products"), 3, 2, 40_000),
                                new Job("sites.lattice", with(SITES, "method", "lattice"), 2, 3, 3000),
                                new Job("kinship.lattice", json("metric", "kinship", "method", "lattice"), 3, 2, 90),
                                new Job(
                                        "alleles.lattice",
                                        json("metric", "allele-distance", "method", "lattice", "reveal", LINKS),
                                        2,
                                        2,
                                        9),
                                new Job("alleles", json("metric", "allele-distance"), 2, 2, 9),
                                new Job("kinship", json("metric", "kinship"), 2, 2, 90),
                                new Job("sets.covert", with(SETS, "security", "covert", "deterrence", 0.5), 1, 1, 9),
                                new Job("sets.malicious", with(SETS, "security", "malicious"), 1, 1, 9)))
                .flatMap(jobs -> jobs);
    }

    /** These are too large to run here, and are cut into many units or bands. */
    static Stream<Job> plans() {
        return Stream.of(
                new Job("outbreak", with(SITES, "method", "products"), 100, 100, 30_000),
                new Job(
                        "night",
                        with(
                                SITES,
                                "method",
                                "lattice",
                                "reveal",
                                LINKS,
                                "panel",
                                "0".repeat(64),
                                "maxDifferences",
                                1024),
                        100_000,
                        500,
                        30_000),
                new Job("genes", json("reveal", NEAREST), 40, 60, 1500),
                new Job("genomes", json(), 1, 1, 16_500),
                new Job("genomes.widening", json("band", "auto"), 1, 1, 16_500),
                new Job("proteins", METRICS.get("local"), 3, 40, 400),
                new Job("samples", SETS, 3, 3, 65_536));
    }

    @ParameterizedTest
    @MethodSource("runs")
    @Tag("slow")
    void everyByteOfARunIsPinned(Job job) throws IOException {
        Terms terms = job.parsed();
        Random random = new Random(1);
        Map<Role, List<Sequence>> records = new EnumMap<>(Role.class);
        records.put(Role.PROPOSER, records(job, job.proposers(), random));
        records.put(Role.RESPONDER, records(job, job.responders(), random));
        Plan plan = leanest(terms, lengths(records.get(Role.PROPOSER)), lengths(records.get(Role.RESPONDER)));

        Pins.checkRun(
                "run." + job,
                (role, channel, secrets) -> Party.run(
                        plan,
                        role,
                        contribution(terms, role, records).drawingFrom(secrets),
                        channel,
                        PATIENCE,
                        (_, _) -> {}));
    }

    @ParameterizedTest
    @MethodSource("plans")
    void everyUnitOfAPlanIsPinned(Job job) throws IOException {
        Plan plan = leanest(
                job.parsed(),
                IntStream.generate(job::length).limit(job.proposers()).toArray(),
                IntStream.generate(job::length).limit(job.responders()).toArray());

        Pins.checkText(
                "plan." + job,
                (plan.method() == Method.GARBLING ? plan.scheme() : plan.method()) + " " + plan.maxBytes()
                        + plan.units().stream().map(PinnedRunsTest::describe).toList());
    }

    /** The plan with the fewest bytes, by garbling unless the terms name a method. No pin may hang on the cost model, which is free to change. */
    private static Plan leanest(Terms terms, int[] rows, int[] columns) {
        var method = new Constraints(
                Network.USUAL,
                Set.of(terms.method().orElse(Method.GARBLING)),
                Set.of(Assumption.values()),
                Long.MAX_VALUE);
        return Collections.min(
                Plan.candidates(terms, rows, columns, method),
                Comparator.comparingLong(Plan::maxBytes)
                        .thenComparing(plan -> plan.spec().variant()));
    }

    private static Stream<Job> onEachBackEnd(
            String name, Map<String, Object> terms, int proposers, int responders, int length) {
        return BACK_ENDS.entrySet().stream().map(backEnd -> {
            Map<String, Object> both = with(terms);
            both.putAll(backEnd.getValue());
            return new Job(name + "." + backEnd.getKey(), both, proposers, responders, length);
        });
    }

    private static List<Sequence> records(Job job, int count, Random random) {
        Supplier<String> record = () -> switch (job.parsed().input()) {
            case SEQUENCES, ALIGNED -> random(random, "ACGT", job.length());
            case GENOTYPES -> random(random, "012.", job.length());
            case VARIANTS, ALLELES ->
                random.ints(job.length(), 0, 2 * job.length())
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining("\n"));
        };
        return encode(job.parsed(), Stream.generate(record).limit(count).toArray(String[]::new));
    }

    private static Contribution contribution(Terms terms, Role role, Map<Role, List<Sequence>> records) {
        Contribution own = Contribution.of(terms.isGuest(role) ? List.of() : records.get(role))
                .with(Pins.KEY);
        for (Role guest : Role.values()) {
            if (terms.isGuest(guest)) {
                List<byte[]> codes = records.get(guest).stream()
                        .map(record -> record.codesUnder(terms))
                        .toList();
                var splitter =
                        new Splitter(codes, terms.guestCode().orElseThrow().bits(), Pins.seeded("guest " + guest));
                own = own.withShare(guest, splitter.shareOf(role));
            }
        }
        return own;
    }

    private static List<Object> describe(Unit unit) {
        return List.of(
                unit.from(Role.PROPOSER),
                unit.to(Role.PROPOSER),
                unit.from(Role.RESPONDER),
                unit.to(Role.RESPONDER),
                unit.prerequisites(),
                unit.minBytes());
    }
}
