package org.blindstrand.cli.compare;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.formats.Selection;
import org.jspecify.annotations.Nullable;

/** The records and the region of one file, as they were typed. */
record Choice(@Nullable List<String> records, @Nullable String region) {
    private static final Pattern REGION = Pattern.compile("(\\d{1,9})?(?:-|\\.\\.)(\\d{1,9})?");

    Selection in(List<String> names) {
        List<Integer> indexes = records == null
                ? null
                : records.stream().map(record -> indexOf(record.strip(), names)).toList();
        if (region == null) {
            return new Selection(indexes, null, null);
        }
        Matcher ends = REGION.matcher(region.replace(",", ""));
        if (!ends.matches()) {
            throw new BadInputException("Write the region as FROM-TO, such as 100-250, not as " + region + ".");
        }
        return new Selection(indexes, position(ends.group(1)), position(ends.group(2)));
    }

    private static int indexOf(String record, List<String> names) {
        int index = names.indexOf(record);
        if (index < 0 && record.matches("\\d{1,9}")) {
            index = Integer.parseInt(record) - 1;
        }
        if (index < 0 || index >= names.size()) {
            throw new BadInputException("There is no record " + record + ". Give a name, such as " + names.getFirst()
                    + ", or a number from 1 to " + names.size() + ".");
        }
        return index;
    }

    private static @Nullable Integer position(@Nullable String digits) {
        return digits == null ? null : Integer.valueOf(digits);
    }
}
