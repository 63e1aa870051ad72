package org.blindstrand.node.messages;

import java.util.List;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.node.web.PlainText;

/** What a peer may claim about itself: nothing that an honest node could not hold. */
public final class Limits {
    public static final int MAX_RECORDS = 100_000;
    public static final long MAX_SYMBOLS = 4L << 30;

    /** What release 1 takes. A request that anybody may send holds no more lengths either. */
    public static final int FIRST_MAX_RECORDS = 10_000;

    private static final long FIRST_MAX_SYMBOLS = 64L << 20;

    /** With release 1, with guests, and beyond semi-honest security. */
    public static final int FIRST_MAX_PAIRS = 10_000;

    private static final int MAX_PAIRS = 1_000_000;

    private Limits() {}

    /** In one comparison between two nodes of this release. */
    public static int mostPairs(Terms terms) {
        return terms.isResumable() ? MAX_PAIRS : FIRST_MAX_PAIRS;
    }

    /** Whether a node with that suite takes these lengths from its partner. */
    public static boolean allow(Suite suite, List<Integer> lengths) {
        return lengths.size() <= (suite == Suite.V1 ? FIRST_MAX_RECORDS : MAX_RECORDS)
                && lengths.stream().mapToLong(Integer::longValue).sum()
                        <= (suite == Suite.V1 ? FIRST_MAX_SYMBOLS : MAX_SYMBOLS);
    }

    static void checkName(String name) {
        if (!PlainText.isName(name)) {
            throw new IllegalArgumentException("A lab's name is not plain text");
        }
    }

    static List<Integer> checkedLengths(List<Integer> lengths) {
        if (lengths.isEmpty()
                || lengths.stream().anyMatch(length -> length < 0 || length > SequenceFiles.MAX_MEBIBYTES << 20)
                || !allow(Suite.newest(), lengths)) {
            throw new IllegalArgumentException("No dataset has these lengths");
        }
        return List.copyOf(lengths);
    }
}
