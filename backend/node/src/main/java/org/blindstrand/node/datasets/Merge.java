package org.blindstrand.node.datasets;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Listing;
import org.blindstrand.formats.RecordName;
import org.blindstrand.formats.RecordNames;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of each record of an appended file: it is skipped, added, or takes a stored record's place. */
final class Merge {
    private static final int NAMED_CONFLICTS = 3;

    /**
     * @param names of the records to store, by their places in the file
     * @param replaced the numbers of the stored records that go
     */
    record Outcome(SortedMap<Integer, String> names, BitSet replaced, int skipped) {
        static Outcome all(List<String> names) {
            SortedMap<Integer, String> byPlace = new TreeMap<>();
            names.forEach(name -> byPlace.put(byPlace.size(), name));
            return new Outcome(byPlace, new BitSet(), 0);
        }
    }

    private record Likeness(String name, ByteBuffer digest) {}

    private final KnownRecords known;
    private final Upload upload;
    private final List<RecordName> file;
    private final boolean mayReplace;

    /** The file's records that the dataset has, and the stored records that the file has. */
    private final BitSet skipped = new BitSet();

    private final BitSet confirmed = new BitSet();

    Merge(KnownRecords known, Upload upload, Listing file, boolean mayReplace) {
        this.known = known;
        this.upload = upload;
        this.file = file.records();
        this.mayReplace = mayReplace;
    }

    /** The file's one record stands for this stored one, whatever it is called. */
    Outcome inPlaceOf(int number) {
        if (file.size() != 1) {
            throw Problem.ofField(
                    ErrorCode.INVALID_FILE,
                    "replaces",
                    "The file must hold one sample to replace one, and it holds " + file.size()
                            + ". If they are its contigs, send it with `samples=files`.");
        }
        var replaced = new BitSet();
        replaced.set(number);
        return isEqual(0, known.digests(replaced, upload.absentIsReference).get(number))
                ? new Outcome(new TreeMap<>(), new BitSet(), 1)
                : new Outcome(new TreeMap<>(Map.of(0, known.name(number))), replaced, 0);
    }

    /** Throws a {@link Problem} if a record differs from the stored one of its name, and cannot replace it. */
    Outcome byName(int firstNumber) {
        Map<String, Long> uses = file.stream().collect(Collectors.groupingBy(RecordName::given, Collectors.counting()));
        Predicate<RecordName> isRepeated = name -> uses.getOrDefault(name.given(), 0L) > 1;
        skipEqual(isRepeated);

        Map<Integer, Integer> replacements = new HashMap<>();
        var replaced = new BitSet();
        List<Integer> differing =
                remaining().filter(place -> exact(place).isPresent()).boxed().toList();
        if (!differing.isEmpty() && !mayReplace) {
            throw conflict(differing);
        }
        for (int place : differing) {
            RecordName name = file.get(place);
            List<Integer> meant = (isRepeated.test(name)
                            ? known.namesakes(name.given()).stream()
                            : exact(place).stream())
                    .filter(number -> !confirmed.get(number))
                    .toList();
            if (meant.size() != 1 || replaced.get(meant.getFirst())) {
                throw new Problem(
                        ErrorCode.RECORD_EXISTS,
                        FormatException.place(place + 1, name.given())
                                + " shares its name with another record of the file, so the node cannot tell what it replaces."
                                + " Nothing was stored. Give each a name of its own.");
            }
            replaced.set(meant.getFirst());
            replacements.put(place, meant.getFirst());
        }
        return new Outcome(names(replacements, firstNumber), replaced, skipped.cardinality());
    }

    /**
     * A stored record may have another form of its name, or a new one. Two samples may also have the same symbols, so under such a
     * name a stored record stands for only one of the file's.
     */
    private void skipEqual(Predicate<RecordName> isRepeated) {
        Map<String, List<Integer>> candidates = new HashMap<>();
        file.stream()
                .flatMap(Merge::spellings)
                .forEach(spelling -> candidates.computeIfAbsent(
                        spelling,
                        _ -> Stream.concat(known.namesakes(spelling).stream(), known.formerly(spelling).stream())
                                .toList()));
        var numbers = new BitSet();
        candidates.values().forEach(some -> some.forEach(numbers::set));
        Map<Integer, ByteBuffer> digests = known.digests(numbers, upload.absentIsReference);

        for (int place = 0; place < file.size(); place++) {
            Optional<Integer> exact = exact(place);
            if (exact.isPresent() && isEqual(place, digests.get(exact.get()))) {
                skip(place, exact.get());
            }
        }
        Map<Likeness, Deque<Integer>> alike = new HashMap<>();
        candidates.forEach((spelling, some) -> some.stream()
                .filter(number -> !confirmed.get(number) && digests.containsKey(number))
                .forEach(number -> alike.computeIfAbsent(
                                new Likeness(spelling, Objects.requireNonNull(digests.get(number))),
                                _ -> new ArrayDeque<>(1))
                        .add(number)));
        remaining()
                .filter(place -> !mayReplace
                        || isRepeated.test(file.get(place))
                        || exact(place).isEmpty())
                .forEach(place -> spellings(file.get(place))
                        .flatMap(spelling ->
                                digestsOf(place).stream().map(digest -> alike.get(new Likeness(spelling, digest))))
                        .filter(Objects::nonNull)
                        .flatMap(queue -> firstUnconfirmed(queue).stream())
                        .findFirst()
                        .ifPresent(number -> skip(place, number)));
    }

    private Optional<Integer> firstUnconfirmed(Deque<Integer> queue) {
        while (!queue.isEmpty() && confirmed.get(queue.getFirst())) {
            queue.removeFirst();
        }
        return Optional.ofNullable(queue.peekFirst());
    }

    private void skip(int place, int number) {
        skipped.set(place);
        confirmed.set(number);
    }

    private SortedMap<Integer, String> names(Map<Integer, Integer> replacements, int firstNumber) {
        Set<String> taken = new HashSet<>(known.names());
        Set<String> firstWords = taken.stream().map(RecordNames::firstWord).collect(Collectors.toSet());
        SortedMap<Integer, String> names = new TreeMap<>();
        remaining().forEach(place -> {
            RecordName name = file.get(place);
            int number = firstNumber + names.size();
            Integer replaced = replacements.get(place);
            String wanted = name.isMadeUp() && RecordNames.isNumbered(name.given())
                    ? RecordNames.numbered(number)
                    : firstWords.contains(name.shorter()) ? name.longer() : name.given();
            if (replaced != null) {
                names.put(place, known.name(replaced));
            } else if (taken.contains(wanted) && wanted.equals(name.given()) && taken.add(name.unique())) {
                // The file's findings call a duplicate by this name.
                names.put(place, name.unique());
            } else {
                names.put(place, RecordNames.take(wanted, number, taken));
            }
        });
        return names;
    }

    private IntStream remaining() {
        return IntStream.range(0, file.size()).filter(place -> !skipped.get(place));
    }

    /** The stored record that has this one's name. A name that the node made up is no record's. */
    private Optional<Integer> exact(int place) {
        RecordName name = file.get(place);
        return name.isMadeUp()
                ? Optional.empty()
                : Stream.concat(Stream.of(name.longer(), name.given()), name.inFile().stream())
                        .flatMap(spelling -> known.named(spelling).stream())
                        .findFirst();
    }

    private static Stream<String> spellings(RecordName name) {
        return name.isMadeUp()
                ? Stream.of(KnownRecords.family(name.given()), name.longer())
                : Stream.concat(Stream.of(name.longer(), name.shorter()), name.inFile().stream());
    }

    private boolean isEqual(int place, @Nullable ByteBuffer stored) {
        return stored != null && digestsOf(place).contains(stored);
    }

    /** A sample of which release 1 kept only the variants is known by those. Replacing it gives it its genotypes. */
    private List<ByteBuffer> digestsOf(int place) {
        ByteBuffer digest = ByteBuffer.wrap(upload.digests.get(place));
        return mayReplace ? List.of(digest) : List.of(digest, ByteBuffer.wrap(upload.hashes.get(place)));
    }

    private Problem conflict(List<Integer> places) {
        String names = places.stream()
                .limit(NAMED_CONFLICTS)
                .map(place -> known.name(exact(place).orElseThrow()))
                .collect(Collectors.joining(", "));
        String more = places.size() > NAMED_CONFLICTS ? " and " + (places.size() - NAMED_CONFLICTS) + " more" : "";
        return Problem.ofField(
                        ErrorCode.RECORD_EXISTS,
                        "existing",
                        "The file and the dataset differ in what they hold under the name"
                                + (places.size() > 1 ? "s " : " ")
                                + names + more
                                + ". Nothing was stored. Replace what is stored to correct the dataset, or give another sample another name.")
                .advising("To replace, append with `existing=replace`.");
    }
}
