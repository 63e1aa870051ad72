package org.blindstrand.node.messages;

import java.util.List;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.node.web.PlainText;

/** Bounds on the names and sizes that a peer may send. They are the most that a node of this release can hold. */
public final class Limits {
    public static final int MAX_RECORDS = SequenceFiles.MAX_RECORDS;
    public static final long MAX_SYMBOLS = 4L << 30;

    /** The most lengths in a request that anybody may send. */
    static final int MAX_RECORDS_UNANNOUNCED = 10_000;

    /** The most that terms can allow a responder, and so the most of a querier's in one comparison. */
    public static final int MAX_RESPONDER_RECORDS = 100_000;

    private static final long YEAR_3000 = 32_503_680_000_000L;

    private Limits() {}

    /** Whether a node takes these lengths from one side. On a panel, a length says nothing of what a record takes to store. */
    public static boolean allow(Terms terms, List<Integer> lengths) {
        return lengths.size() <= MAX_RECORDS
                && (terms.panel().isPresent()
                        || lengths.stream().mapToLong(Integer::longValue).sum() <= MAX_SYMBOLS);
    }

    static void checkTime(long millis) {
        if (millis < 0 || millis > YEAR_3000) {
            throw new IllegalArgumentException("No agreement lasts until then");
        }
    }

    static void checkName(String name) {
        if (!PlainText.isName(name)) {
            throw new IllegalArgumentException("A lab's name is not plain text");
        }
    }

    static List<Integer> checkedLengths(List<Integer> lengths) {
        if (lengths.isEmpty()
                || lengths.stream().anyMatch(length -> length < 0 || length > SequenceFiles.MAX_MEBIBYTES << 20)
                || lengths.size() > MAX_RECORDS) {
            throw new IllegalArgumentException("No dataset has these lengths");
        }
        return List.copyOf(lengths);
    }
}
