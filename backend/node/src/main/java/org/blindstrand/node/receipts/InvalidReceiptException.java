package org.blindstrand.node.receipts;

import java.io.IOException;

/** The message says what does not hold, and quotes nothing of the receipt. */
public final class InvalidReceiptException extends IOException {
    private static final long serialVersionUID = 1L;

    public InvalidReceiptException(String message) {
        super(message);
    }
}
