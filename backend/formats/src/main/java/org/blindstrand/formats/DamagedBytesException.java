package org.blindstrand.formats;

import java.io.IOException;

/** A fault in the compression or the encoding. Its message is a bare cause, as those layers know no record or line. */
final class DamagedBytesException extends IOException {
    private static final long serialVersionUID = 1L;

    DamagedBytesException(String cause) {
        super(cause);
    }
}
