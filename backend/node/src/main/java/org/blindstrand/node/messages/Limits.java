package org.blindstrand.node.messages;

import java.util.List;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.node.web.PlainText;

/** What a peer may claim about itself: nothing that an honest node could not hold. */
final class Limits {
    private static final long MAX_SYMBOLS = (long) SequenceFiles.MAX_STREAMED_MEBIBYTES << 20;

    private Limits() {}

    static void checkName(String name) {
        if (!PlainText.isName(name)) {
            throw new IllegalArgumentException("A lab's name is not plain text");
        }
    }

    static List<Integer> checkedLengths(List<Integer> lengths) {
        if (lengths.isEmpty()
                || lengths.stream().anyMatch(length -> length < 0 || length > SequenceFiles.MAX_MEBIBYTES << 20)
                || lengths.stream().mapToLong(Integer::longValue).sum() > MAX_SYMBOLS) {
            throw new IllegalArgumentException("No dataset has these lengths");
        }
        return List.copyOf(lengths);
    }
}
