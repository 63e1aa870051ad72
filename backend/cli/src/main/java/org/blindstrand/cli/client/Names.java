package org.blindstrand.cli.client;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.node.api.AgreementDto;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.DatasetRecordDto;
import org.blindstrand.node.api.DatasetRecordListDto;
import org.blindstrand.node.api.LabNetworkDto;
import org.blindstrand.node.api.NetworkMemberDto;
import org.jspecify.annotations.Nullable;

/** Finds what a user has named, where the API takes ids and indexes. */
public final class Names {
    public static final String DATASET_HELP = "A dataset on your node, by its id or its name.";
    public static final String RECORD_HELP = "Bring only the record with this name. Repeat it for more.";

    private static final int RECORDS_IN_A_PAGE = 10_000;
    private static final int LONGEST_SEARCH = 200;
    private static final Pattern SPACE = Pattern.compile("\\s");

    /** The node decrypts all names for each search, so for more names than this it is quicker to list the dataset. */
    private static final int MOST_SEARCHES = 20;

    private record Candidates(Map<String, List<Integer>> byName, Map<String, List<Integer>> byWord) {}

    private Names() {}

    public static UUID dataset(OwnNode node, String given) {
        if (given.matches("\\p{XDigit}+(-\\p{XDigit}+){4}")) {
            return UUID.fromString(given);
        }
        return only(
                node.allDatasets(given, 0).stream()
                        .filter(dataset -> dataset.getName().equals(given))
                        .map(DatasetDto::getId)
                        .toList(),
                "dataset",
                given);
    }

    /** Finds an agreement by its id or its label. A revoked agreement's label may be used again. */
    public static UUID agreement(OwnNode node, String given) {
        return only(
                node.agreements().listAgreements().getItems().stream()
                        .filter(agreement -> agreement.getId().toString().equalsIgnoreCase(given)
                                || (given.equals(agreement.getLabel())
                                        && !agreement.getState().equals("revoked")))
                        .map(AgreementDto::getId)
                        .toList(),
                "agreement",
                given);
    }

    /** Finds a network by its id or its name. One that this lab is out of yields to another of the same name. */
    public static LabNetworkDto network(OwnNode node, String given) {
        List<LabNetworkDto> named = node.networks().listNetworks().getItems().stream()
                .filter(network -> network.getId().toString().equalsIgnoreCase(given)
                        || network.getName().equals(given))
                .toList();
        List<LabNetworkDto> open = named.stream()
                .filter(network -> !List.of("left", "removed").contains(network.getState()))
                .toList();
        return only(open.isEmpty() ? named : open, "network", given);
    }

    /** Finds a member by its key or its name. */
    public static NetworkMemberDto member(LabNetworkDto network, String given) {
        return only(
                network.getMembers().stream()
                        .filter(member ->
                                hasKey(member, given) || member.getName().equals(given))
                        .toList(),
                "member",
                given);
    }

    /** The page shows a key in groups, and so people paste it. */
    public static boolean hasKey(NetworkMemberDto member, String given) {
        return member.getFingerprint().equalsIgnoreCase(given.replaceAll("[\\s:]", ""));
    }

    /** Finds records by their whole names or their first words. Returns null, which selects all, if no name is given. */
    public static @Nullable List<Integer> records(OwnNode node, UUID dataset, List<String> given) {
        if (given.isEmpty()) {
            return null;
        }
        Candidates found = candidates(node, dataset, given);
        return given.stream()
                .map(name -> only(
                        found.byName.getOrDefault(name, found.byWord.getOrDefault(name, List.of())), "record", name))
                .toList();
    }

    /** For a change that cannot be taken back, a name's first word is not enough. Of equal names it finds the first. */
    public static List<Integer> exactRecords(OwnNode node, UUID dataset, List<String> given) {
        Candidates found = candidates(node, dataset, given);
        return given.stream()
                .map(name -> only(
                        found.byName.getOrDefault(name, List.of()).stream()
                                .limit(1)
                                .toList(),
                        "record",
                        name))
                .toList();
    }

    /** Hands over the records whose names contain the text, a page at a time. */
    public static void eachPage(
            OwnNode node, UUID dataset, @Nullable String text, Consumer<List<DatasetRecordDto>> reader) {
        OwnNode.eachPage(
                from -> node.datasets().listRecords(dataset, text, null, from, RECORDS_IN_A_PAGE),
                DatasetRecordListDto::getNext,
                page -> reader.accept(page.getItems()));
    }

    private static Candidates candidates(OwnNode node, UUID dataset, List<String> given) {
        Set<String> wanted = Set.copyOf(given);
        Map<Integer, DatasetRecordDto> found = new TreeMap<>();
        Consumer<List<DatasetRecordDto>> keep = page -> page.stream()
                .filter(record -> wanted.contains(record.getName()) || wanted.contains(firstWord(record.getName())))
                .forEach(record -> found.put(record.getIndex(), record));
        if (wanted.size() > MOST_SEARCHES) {
            eachPage(node, dataset, null, keep);
        } else {
            wanted.forEach(name ->
                    eachPage(node, dataset, name.substring(0, Math.min(name.length(), LONGEST_SEARCH)), keep));
        }
        Collector<DatasetRecordDto, ?, List<Integer>> indexes =
                Collectors.mapping(DatasetRecordDto::getIndex, Collectors.toList());
        return new Candidates(
                found.values().stream().collect(Collectors.groupingBy(DatasetRecordDto::getName, indexes)),
                found.values().stream().collect(Collectors.groupingBy(record -> firstWord(record.getName()), indexes)));
    }

    private static String firstWord(String name) {
        return SPACE.split(name, 2)[0];
    }

    private static <T> T only(List<T> found, String kind, String name) {
        if (found.size() != 1) {
            throw new BadInputException(
                    (found.isEmpty() ? "No " : "More than one ") + kind + " has the name " + name + ".");
        }
        return found.getFirst();
    }
}
