package org.blindstrand.cli.manage;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The columns of metadata that a lab shares under an agreement or in a network. */
final class ColumnOptions {
    @Option(
            names = "--share-columns",
            paramLabel = "TITLES",
            description = "Give each partner these columns of your records that link with its own, such as date,source."
                    + " Write a title's own comma as \\,. None at first, and '' takes them back.")
    private @Nullable List<String> given;

    /** Null if the option is not given. */
    @Nullable
    List<String> titles() {
        return given == null
                ? null
                : given.stream()
                        .flatMap(list -> Stream.of(list.split("(?<!\\\\),")))
                        .map(title -> title.replace("\\,", ",").strip())
                        .filter(title -> !title.isEmpty())
                        .toList();
    }
}
