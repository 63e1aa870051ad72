package org.blindstrand.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.blindstrand.formats.archives.FileNames;
import org.jspecify.annotations.Nullable;

/** Names a file's records. A name is the first word of the title, or the whole title where that word is not enough. */
public final class RecordNames {
    private static final int MAX_TITLE_LENGTH = 200;
    private static final int MAX_CHARACTERS = 40_000_000;
    private static final Pattern WORD = Pattern.compile("[^\\s\\p{Cc}]+");
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}]+");
    // GISAID's names hold the country, which may have several words.
    private static final Pattern GISAID = Pattern.compile("[^\\s/]++/[^|]++\\|EPI_");

    private final List<String> earlier;
    private final List<String> names = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();

    private String fileName;
    private long characters;

    /** @param earlier the names of the records that these will follow, which stay as they are */
    public RecordNames(List<String> earlier) {
        this(earlier, null);
    }

    /** @param fileName names the file's sample as an archive would, if it holds only one */
    RecordNames(List<String> earlier, @Nullable String fileName) {
        this.fileName = fileName == null ? "" : whole(fileName);
        this.earlier = earlier;
        characters = earlier.stream().mapToLong(String::length).sum();
    }

    static String firstWord(String title) {
        var word = WORD.matcher(title);
        return word.find() ? word.group() : "";
    }

    /** The title as a name: on one line, and not too long to show. */
    public static String whole(String title) {
        var start = new StringBuilder();
        title.strip().codePoints().limit(MAX_TITLE_LENGTH).forEach(start::appendCodePoint);
        return BLANKS.matcher(start).replaceAll(" ").strip();
    }

    /** @param title what {@link #whole} gave */
    void add(String name, String title) {
        String longer = title.length() > name.length() && title.startsWith(name) ? title : name;
        addEither(GISAID.matcher(longer).lookingAt() ? longer : name, longer);
    }

    /** The longer name is taken only if the shorter one repeats. */
    public void addEither(String shorter, String longer) {
        characters += longer.length();
        if (isFull() || characters > MAX_CHARACTERS) {
            throw new FormatException(String.format(
                    Locale.ROOT,
                    "A dataset holds at most %,d records, with %,d characters in their names.",
                    SequenceFiles.MAX_RECORDS,
                    MAX_CHARACTERS));
        }
        names.add(shorter);
        titles.add(longer);
    }

    /** Each record's whole title, so far. */
    List<String> titles() {
        return titles;
    }

    /** A table's rows keep their names, even if there is only one. */
    void ignoreFileName() {
        fileName = "";
    }

    boolean isFull() {
        return earlier.size() + names.size() >= SequenceFiles.MAX_RECORDS;
    }

    /** The number that the next record has in its dataset, from 1. */
    int nextNumber() {
        return earlier.size() + names.size() + 1;
    }

    int size() {
        return names.size();
    }

    /** Returns the records' names, which are all distinct. */
    public List<String> finish(Notices notices) {
        if (names.size() == 1 && !fileName.isEmpty()) {
            names.set(0, FileNames.sample(fileName));
            titles.set(0, FileNames.withFolders(fileName));
        }
        Map<String, Integer> uses = new HashMap<>();
        names.forEach(name -> uses.merge(name, 1, Integer::sum));
        earlier.forEach(name -> uses.computeIfPresent(firstWord(name), (_, count) -> count + 1));
        List<String> chosen = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            chosen.add(uses.getOrDefault(names.get(i), 0) > 1 ? titles.get(i) : names.get(i));
        }
        Set<String> taken = new HashSet<>(chosen);
        taken.addAll(earlier);
        Set<String> seen = new HashSet<>(earlier);
        for (int i = 0; i < chosen.size(); i++) {
            String name = chosen.get(i);
            if (!seen.add(name)) {
                String unique = name;
                while (!taken.add(unique)) {
                    unique += "#" + (earlier.size() + i + 1);
                }
                chosen.set(i, unique);
                notices.addOneOf(
                        "More records renamed, as their names were duplicates",
                        FormatException.place(i + 1, name) + ": duplicate name, renamed to " + unique + ".");
            }
        }
        return chosen;
    }
}
