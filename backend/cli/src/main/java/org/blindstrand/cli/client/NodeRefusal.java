package org.blindstrand.cli.client;

import org.springframework.web.client.RestClientException;

/** A reply other than a success. */
public final class NodeRefusal extends RestClientException {
    private static final long serialVersionUID = 1L;

    private final int status;

    NodeRefusal(int status, String message) {
        super(message);
        this.status = status;
    }

    /** If not, the same request may succeed later. */
    public boolean isCallersFault() {
        return status < 500 && status != 429;
    }
}
