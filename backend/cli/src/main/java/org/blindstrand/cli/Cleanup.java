package org.blindstrand.cli;

/** Runs an action at the end of a {@code try} block, or on Ctrl-C or SIGTERM if that comes first. */
public final class Cleanup implements AutoCloseable {
    private final Runnable action;
    private final Thread hook;

    public Cleanup(Runnable action) {
        this.action = action;
        this.hook = new Thread(action, "cleanup");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** After a signal this blocks until the JVM ends, so that a command which fails only because it is being stopped prints no error. */
    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            System.exit(1); // Blocks until the shutdown that is under way ends the JVM, with the signal's status.
        }
        action.run();
    }
}
