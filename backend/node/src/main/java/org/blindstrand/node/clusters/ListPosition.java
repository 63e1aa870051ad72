package org.blindstrand.node.clusters;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.blindstrand.node.web.Paging;

/** Where a cluster stands in a list. As a cursor it lets clusters come and go between two pages, and shifts none of the others. */
record ListPosition(long changedAt, int size, String name) implements Comparable<ListPosition> {
    private static final Pattern CURSOR = Pattern.compile("([0-9]{1,18})_([0-9]{1,9})_([a-z0-9-]+)");
    private static final Comparator<ListPosition> ORDER = Comparator.comparingLong(ListPosition::changedAt)
            .thenComparingInt(ListPosition::size)
            .reversed()
            .thenComparing(ListPosition::name);

    static ListPosition of(Cluster cluster) {
        return new ListPosition(cluster.changedAt().toEpochMilli(), cluster.size(), cluster.name());
    }

    static ListPosition parse(String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        if (!parts.matches()) {
            throw Paging.unknownCursor();
        }
        return new ListPosition(Long.parseLong(parts.group(1)), Integer.parseInt(parts.group(2)), parts.group(3));
    }

    String cursor() {
        return changedAt + "_" + size + "_" + name;
    }

    @Override
    public int compareTo(ListPosition other) {
        return ORDER.compare(this, other);
    }
}
