package org.blindstrand.formats;

import org.jspecify.annotations.Nullable;

/**
 * Something that a lab should know about its records, some terms or a request. It never reaches the other lab.
 *
 * @param code scripts branch on it, so it never changes
 * @param field the path of the request's field that it is about, such as {@code terms.reveal.minSites}
 * @param text whole sentences that name no field of the API, since each client has its own word for that
 * @param samples the way to read the files again that would mend it
 */
public record Finding(
        String code, Severity severity, @Nullable String field, String text, ReadOptions.@Nullable Samples samples) {
    /** The field that chooses the records. */
    public static final String RECORDS = "datasetId";

    public enum Severity {
        NOTE,
        WARNING,
        /** It stops a request that does not acknowledge its code. Its text says what is at stake. */
        BLOCKING,
        ERROR
    }

    public Finding(String code, Severity severity, @Nullable String field, String text) {
        this(code, severity, field, text, null);
    }

    public static Finding note(String code, @Nullable String field, String text) {
        return new Finding(code, Severity.NOTE, field, text);
    }

    public static Finding warning(String code, @Nullable String field, String text) {
        return new Finding(code, Severity.WARNING, field, text);
    }

    public static Finding blocking(String code, @Nullable String field, String text) {
        return new Finding(code, Severity.BLOCKING, field, text);
    }

    public Finding withText(String other) {
        return new Finding(code, severity, field, other, samples);
    }

    public Finding withSamples(ReadOptions.@Nullable Samples advised) {
        return new Finding(code, severity, field, text, advised);
    }

    /** As one line of the API's {@code notices}. A script has no label to show, so the line names the term. */
    public String notice() {
        String term = field != null && field.startsWith("terms.") ? " (" + field + ")" : "";
        return (severity == Severity.NOTE ? "" : "Warning: ") + text + term;
    }
}
