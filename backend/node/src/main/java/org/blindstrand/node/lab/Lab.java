package org.blindstrand.node.lab;

/** A node as others know it. The name is only its own claim, and the fingerprint is its key's. */
public record Lab(String name, String fingerprint) {}
