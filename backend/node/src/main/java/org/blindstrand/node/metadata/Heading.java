package org.blindstrand.node.metadata;

import java.util.Collection;
import org.blindstrand.formats.metadata.WrittenDate;

/**
 * What is known of a column without opening its values.
 *
 * @param isDated whether a table's cells have ever been read as dates for it
 * @param count how many records have a value
 * @param notDates how many of those values are no dates
 */
record Heading(String name, boolean isDated, int count, int notDates) {
    Metadata.Column describe() {
        return new Metadata.Column(name, isDated && notDates == 0 ? Metadata.Kind.DATE : Metadata.Kind.TEXT, count);
    }

    Heading dated() {
        return new Heading(name, true, count, notDates);
    }

    Heading replacing(Collection<String> gone, Collection<String> added) {
        return new Heading(
                name, isDated, count - gone.size() + added.size(), notDates - notDates(gone) + notDates(added));
    }

    private static int notDates(Collection<String> values) {
        return (int) values.stream().filter(value -> !WrittenDate.isIso(value)).count();
    }
}
