package org.blindstrand.relay;

/** An upgrade is answered with an HTTP status instead. */
final class UpgradeRefusedException extends Exception {
    private static final long serialVersionUID = 1L;

    final int status;

    UpgradeRefusedException(int status) {
        super(null, null, false, false);
        this.status = status;
    }
}
