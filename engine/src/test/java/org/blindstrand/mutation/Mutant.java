package org.blindstrand.mutation;

import java.util.Optional;

/**
 * One source file with one change that breaks a promise.
 *
 * @param text the whole file after the change
 * @param killer the test that must notice it, as {@code Class.method}, or empty if any security test may
 */
record Mutant(String name, Source source, String text, Optional<String> killer) {}
