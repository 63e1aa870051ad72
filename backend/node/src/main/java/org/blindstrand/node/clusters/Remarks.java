package org.blindstrand.node.clusters;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.node.web.Coded;

/** What the lab has said of a cluster. An empty label or note is none. */
public record Remarks(String label, String note, Status status) {
    static final Remarks NONE = new Remarks("", "", Status.OPEN);

    /** In a merge the earlier one prevails, so that no closed cluster hides one that is not. */
    public enum Status implements Coded {
        WATCHING,
        OPEN,
        CLOSED
    }

    /** With those of a cluster that merges into this one. No text is lost: a second label goes into the note. */
    Remarks with(String otherName, Remarks other) {
        String kept = label.isEmpty() ? other.label : label;
        String added = joined(" / ", other.label.equals(kept) ? "" : other.label, other.note);
        return new Remarks(
                kept,
                joined("\n\n", note, added.isEmpty() ? "" : "From " + otherName + ": " + added),
                status.compareTo(other.status) <= 0 ? status : other.status);
    }

    private static String joined(String separator, String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).collect(Collectors.joining(separator));
    }
}
