package org.blindstrand.formats;

import java.util.List;
import java.util.stream.Stream;

/**
 * A lab's selected records after their check against some terms, without their symbols.
 *
 * @param lengths the public lengths, which the other lab learns
 * @param notices for this lab alone: cautions, and what the terms dropped
 */
public record CheckedRecords(List<String> names, List<Integer> lengths, List<String> notices) {
    public CheckedRecords withNotice(String notice) {
        return new CheckedRecords(
                names,
                lengths,
                Stream.concat(Stream.of(notice), notices.stream()).toList());
    }

    @Override
    public String toString() {
        return "CheckedRecords[" + lengths.size() + " records]";
    }
}
