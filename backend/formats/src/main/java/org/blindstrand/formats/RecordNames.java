package org.blindstrand.formats;

import java.util.ArrayList;
import java.util.BitSet;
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
    private static final String NUMBERED = "record-";
    private static final Pattern BY_NUMBER = Pattern.compile(NUMBERED + "[0-9]+");
    private static final Pattern SUFFIXES = Pattern.compile("(#[0-9]++)++$");
    private static final int MAX_TITLE_LENGTH = 200;
    private static final int MAX_CHARACTERS = 40_000_000;
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}]+");
    // GISAID's names hold the country, which may have several words.
    private static final Pattern GISAID = Pattern.compile("[^\\s/]++/[^|]++\\|EPI_");

    private final List<String> names = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();
    private final BitSet madeUp = new BitSet();

    private String fileName;
    private long characters;

    public RecordNames() {
        this(null);
    }

    /** @param fileName names the file's sample as an archive would, if it holds only one */
    RecordNames(@Nullable String fileName) {
        this.fileName = fileName == null ? "" : whole(fileName);
    }

    /** Throws a {@link FormatException} if a dataset cannot hold so many records, with so many characters in their names. */
    public static void requireRoom(int records, long characters) {
        if (records > SequenceFiles.MAX_RECORDS || characters > MAX_CHARACTERS) {
            throw new FormatException(String.format(
                    Locale.ROOT,
                    "A dataset holds at most %,d records, with %,d characters in their names.",
                    SequenceFiles.MAX_RECORDS,
                    MAX_CHARACTERS));
        }
    }

    public static String firstWord(String title) {
        int start = 0;
        while (start < title.length() && isBlank(title.charAt(start))) {
            start++;
        }
        int end = start;
        while (end < title.length() && !isBlank(title.charAt(end))) {
            end++;
        }
        return title.substring(start, end);
    }

    private static boolean isBlank(char c) {
        return c == ' ' || Character.isISOControl(c);
    }

    /** The title as a name: on one line, and not too long to show. */
    public static String whole(String title) {
        var start = new StringBuilder();
        title.strip().codePoints().limit(MAX_TITLE_LENGTH).forEach(start::appendCodePoint);
        return BLANKS.matcher(start).replaceAll(" ").strip();
    }

    /** @param title what {@link #whole} gave */
    void add(String name, String title, boolean isMadeUp) {
        String longer = title.length() > name.length() && title.startsWith(name) ? title : name;
        addEither(GISAID.matcher(longer).lookingAt() ? longer : name, longer);
        madeUp.set(size() - 1, isMadeUp);
    }

    /** The longer name is taken only if the shorter one repeats. */
    public void addEither(String shorter, String longer) {
        characters += longer.length();
        requireRoom(size() + 1, characters);
        madeUp.set(size(), FileNames.isGeneric(shorter));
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
        return names.size() >= SequenceFiles.MAX_RECORDS;
    }

    int size() {
        return names.size();
    }

    public List<RecordName> finish(Notices notices) {
        if (names.size() == 1 && !fileName.isEmpty()) {
            String name = FileNames.sample(fileName);
            List<String> inFile = madeUp.get(0) ? List.of() : List.of(titles.getFirst(), names.getFirst());
            return List.of(new RecordName(
                    name, name, name, FileNames.withFolders(fileName), inFile, FileNames.isGeneric(name)));
        }
        Map<String, Integer> uses = new HashMap<>();
        names.forEach(name -> uses.merge(name, 1, Integer::sum));
        List<String> given = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            given.add(uses.getOrDefault(names.get(i), 0) > 1 ? titles.get(i) : names.get(i));
        }
        Set<String> taken = new HashSet<>(given);
        Set<String> seen = new HashSet<>();
        List<RecordName> all = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            String name = given.get(i);
            String unique = seen.add(name) ? name : take(name, i, taken);
            if (!unique.equals(name)) {
                notices.addOneOf(
                        "More records renamed, as their names were duplicates",
                        FormatException.place(i + 1, name) + ": duplicate name, renamed to " + unique + ".");
            }
            all.add(new RecordName(unique, name, names.get(i), titles.get(i), List.of(), madeUp.get(i)));
        }
        return all;
    }

    /** Adds the name to those that are taken, with the suffix of the record at that index if it needs one. */
    public static String take(String name, int index, Set<String> taken) {
        String unique = name;
        while (!taken.add(unique)) {
            unique += "#" + (index + 1);
        }
        return unique;
    }

    /** The name of a record that has none. */
    public static String numbered(int index) {
        return NUMBERED + (index + 1);
    }

    /** Whether it looks like a name that {@link #numbered} gave. */
    public static boolean isNumbered(String name) {
        return name.startsWith(NUMBERED) && BY_NUMBER.matcher(name).matches();
    }

    /** The name without the suffix that tells duplicates apart. */
    public static String stem(String name) {
        return name.indexOf('#') < 0 ? name : SUFFIXES.matcher(name).replaceFirst("");
    }
}
