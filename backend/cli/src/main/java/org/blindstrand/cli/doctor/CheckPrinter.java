package org.blindstrand.cli.doctor;

import java.io.PrintStream;
import java.util.concurrent.Callable;
import org.blindstrand.cli.Output;

/** Prints a line for each check as it ends. */
final class CheckPrinter {
    private final PrintStream out;
    private boolean anyProblem;

    CheckPrinter(PrintStream out) {
        this.out = out;
    }

    /** The check returns what it found, or throws what is wrong. */
    void check(String subject, Callable<String> check) {
        try {
            ok(subject, check.call());
        } catch (Exception e) {
            problem(subject, Output.describe(e));
        }
    }

    void ok(String subject, String text) {
        print("ok", subject, text);
    }

    /** Prints a warning. The setting may be deliberate, so the command still succeeds. */
    void warning(String subject, String text) {
        print("warning", subject, text);
    }

    void problem(String subject, String text) {
        anyProblem = true;
        print("PROBLEM", subject, text);
    }

    boolean anyProblem() {
        return anyProblem;
    }

    private void print(String verdict, String subject, String text) {
        out.printf("%-8s %s: %s%n", verdict, subject, text);
    }
}
