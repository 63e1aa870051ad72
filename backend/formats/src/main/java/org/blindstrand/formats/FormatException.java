package org.blindstrand.formats;

import org.jspecify.annotations.Nullable;

/**
 * A file that cannot be used, with the record, line and cause in its message. The message is for the file's owner: it
 * may quote a name or a symbol, so it is never logged or sent to a peer.
 */
public sealed class FormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The file may be sound, but it is past the limit on size. */
    public static final class TooLarge extends FormatException {
        private static final long serialVersionUID = 1L;

        public TooLarge(String message) {
            super(message);
        }
    }

    /** A VCF file does not say where it had reads, and nor has its owner. */
    public static final class CoverageUnknown extends FormatException {
        private static final long serialVersionUID = 1L;

        public CoverageUnknown(String cause) {
            super(
                    cause
                            + ", so a site without reads cannot be told from an unchanged one. Upload a gVCF, a VCF of all sites,"
                            + " snippy's folder, or each NAME.vcf with a NAME.missing.bed or NAME.covered.bed beside it."
                            + " Or, if every site was read, say of this dataset that the sites which it lacks match the reference.");
        }
    }

    /** Nothing in a table shows whether the day or the month comes first. */
    public static final class DateOrderUnknown extends FormatException {
        private static final long serialVersionUID = 1L;

        public DateOrderUnknown(String question) {
            super(question);
        }
    }

    /** The way to read the files again that would mend it. */
    public final ReadOptions.@Nullable Samples samples;

    public FormatException(String message) {
        this(message, null);
    }

    public FormatException(String message, ReadOptions.@Nullable Samples samples) {
        super(message);
        this.samples = samples;
    }

    public static String place(int recordNumber, String recordName) {
        return "Record " + recordNumber + " (" + recordName + ")";
    }
}
