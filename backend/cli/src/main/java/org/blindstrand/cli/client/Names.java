package org.blindstrand.cli.client;

import java.util.List;
import java.util.UUID;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.node.api.AgreementDto;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.LabNetworkDto;
import org.blindstrand.node.api.NetworkMemberDto;
import org.blindstrand.node.api.RecordLookupDto;
import org.jspecify.annotations.Nullable;

/** Finds what a user has named, where the API takes ids and indexes. */
public final class Names {
    public static final String DATASET_HELP = "A dataset on your node, by its id or its name.";
    public static final String RECORD_HELP = "Bring only the record with this name. Repeat it for more.";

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
        return given.isEmpty()
                ? null
                : node.datasets()
                        .lookUpRecords(dataset, new RecordLookupDto(given).firstWords(true))
                        .getRecords();
    }

    /** For a change that cannot be taken back. */
    public static List<Integer> exactRecords(OwnNode node, UUID dataset, List<String> given) {
        return node.datasets()
                .lookUpRecords(dataset, new RecordLookupDto(given))
                .getRecords();
    }

    private static <T> T only(List<T> found, String kind, String name) {
        if (found.size() != 1) {
            throw new BadInputException(
                    (found.isEmpty() ? "No " : "More than one ") + kind + " has the name " + name + ".");
        }
        return found.getFirst();
    }
}
