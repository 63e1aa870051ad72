package org.blindstrand.node.background;

import java.time.Duration;

/** Work that must get done even if its first try fails or its node stops. Any replica may run it, and more than once. */
public interface BackgroundTask {
    /** It is stored, so it never changes. */
    String name();

    /**
     * Returns false to be tried again later.
     *
     * @param age how long ago the work was first due
     */
    boolean run(String key, Duration age);
}
