package org.blindstrand.formats;

/**
 * A file that cannot be used, with the record, line and cause in its message. The message is for the file's owner: it
 * may quote a name or a symbol, so it is never logged or sent to a peer.
 */
public sealed class FormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The file may be sound, but it is past the limit on size. */
    public static final class TooLarge extends FormatException {
        private static final long serialVersionUID = 1L;

        TooLarge(String message) {
            super(message);
        }
    }

    public FormatException(String message) {
        super(message);
    }

    public static String place(int recordNumber, String recordName) {
        return "Record " + recordNumber + " (" + recordName + ")";
    }
}
