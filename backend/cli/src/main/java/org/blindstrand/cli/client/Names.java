package org.blindstrand.cli.client;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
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
        return given.stream().map(name -> record(node, dataset, name)).toList();
    }

    /** For a change that cannot be taken back, a name's first word is not enough. */
    public static int exactRecord(OwnNode node, UUID dataset, String name) {
        return only(
                node.datasets().listRecords(dataset, null, name, 0, 1).getItems().stream()
                        .map(DatasetRecordDto::getIndex)
                        .toList(),
                "record",
                name);
    }

    /** Hands over the records whose names contain the text, a page at a time. */
    public static void eachPage(
            OwnNode node, UUID dataset, @Nullable String text, Consumer<List<DatasetRecordDto>> reader) {
        Integer from = 0;
        while (from != null) {
            DatasetRecordListDto page = node.datasets().listRecords(dataset, text, null, from, RECORDS_IN_A_PAGE);
            reader.accept(page.getItems());
            from = page.getNext();
        }
    }

    private static int record(OwnNode node, UUID dataset, String name) {
        List<Integer> byName = new ArrayList<>();
        List<Integer> byWord = new ArrayList<>();
        eachPage(node, dataset, name.substring(0, Math.min(name.length(), LONGEST_SEARCH)), page -> {
            for (DatasetRecordDto record : page) {
                if (record.getName().equals(name)) {
                    byName.add(record.getIndex());
                } else if (record.getName().split("\\s", 2)[0].equals(name)) {
                    byWord.add(record.getIndex());
                }
            }
        });
        return only(byName.isEmpty() ? byWord : byName, "record", name);
    }

    private static <T> T only(List<T> found, String kind, String name) {
        if (found.size() != 1) {
            throw new BadInputException(
                    (found.isEmpty() ? "No " : "More than one ") + kind + " has the name " + name + ".");
        }
        return found.getFirst();
    }
}
